-- A dump of a database that the server of sweeplib 0.2.0 wrote. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    no_guess INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    save TEXT NOT NULL
);
INSERT INTO "games" VALUES('tFxnP_YYJXJ6ED26MNQqDg',1.79821569301316428182e+09,0,4,'{"format":"sweeplib-game","version":2,"topology":{"kind":"hex","rows":3,"cols":5},"mine_count":3,"lives":2,"mines":"ICI=","placer":null,"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[0,0],0.0],["reveal",[0,2],0.0022817310000391444],["flag",[2,0],0.012133041000197409]],"redo":[["flag",[2,4]]],"undo_count":1,"restart_count":0,"status":"playing","elapsed":0.02326823300018077,"paused":false}');
INSERT INTO "games" VALUES('PbT9tXnlWT0lSCcTUEzZwg',1.79821569308864355083e+09,0,2,'{"format":"sweeplib-game","version":2,"topology":{"kind":"square","rows":1,"cols":5},"mine_count":2,"lives":1,"mines":"UA==","placer":null,"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[0,0],0.0],["reveal",[0,1],0.011557313000139402]],"redo":[],"undo_count":0,"restart_count":0,"status":"lost","elapsed":0.011557313000139402,"paused":false}');
INSERT INTO "games" VALUES('3-5Wk_O4yKZCBsIqxVAdsw',1.79821569316501355178e+09,1,1,'{"format":"sweeplib-game","version":2,"topology":{"kind":"square","rows":9,"cols":9},"mine_count":10,"lives":1,"mines":null,"placer":[{"kind":"custom","name":"NoGuessDealer"}],"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["flag",[0,0],0.0]],"redo":[],"undo_count":0,"restart_count":0,"status":"ready","elapsed":0.0,"paused":false}');
CREATE INDEX games_by_age ON games (saved_at);
COMMIT;
