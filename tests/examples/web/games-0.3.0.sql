-- A dump of a database that the server of sweeplib 0.3.0 wrote. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    no_guess INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    save TEXT NOT NULL
, referee TEXT, hint_count INTEGER NOT NULL DEFAULT 0, next_id TEXT);
INSERT INTO "games" VALUES('_OWbMscgffKW4tsB5yXIYA',1.79856484760984039307e+09,0,2,'{"format":"sweeplib-game","version":3,"topology":{"kind":"square","rows":1,"cols":6},"mine_count":2,"lives":1,"mines":"KA==","placer":null,"referee":{"kind":"custom","name":"StandIn"},"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[0,0],0.0],["reveal",[0,2],0.01573790400004782]],"redo":[],"undo_count":0,"restart_count":0,"status":"lost","elapsed":0.01573790400004782,"paused":false}','fair',1,'FPepKxZ1u8dscMY6cERL9Q');
INSERT INTO "games" VALUES('FPepKxZ1u8dscMY6cERL9Q',1.79856484765165519712e+09,0,2,'{"format":"sweeplib-game","version":3,"topology":{"kind":"square","rows":1,"cols":6},"mine_count":2,"lives":1,"mines":"KA==","placer":null,"referee":{"kind":"custom","name":"StandIn"},"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[0,0],0.0],["reveal",[0,2],0.0055892139999969]],"redo":[],"undo_count":0,"restart_count":0,"status":"lost","elapsed":0.0055892139999969,"paused":false}','fair',0,'ACjqJkhJmgDMdwD80IuVzQ');
INSERT INTO "games" VALUES('ACjqJkhJmgDMdwD80IuVzQ',1.79856484770155167574e+09,1,1,'{"format":"sweeplib-game","version":3,"topology":{"kind":"triangle","rows":9,"cols":9},"mine_count":10,"lives":2,"mines":"QBAAEAAQAEGSgAA=","placer":null,"referee":{"kind":"custom","name":"StandIn"},"first_click":[4,4],"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[4,4],0.0]],"redo":[],"undo_count":0,"restart_count":0,"status":"playing","elapsed":0.011431162999997468,"paused":false}','cruel',1,NULL);
CREATE INDEX games_by_age ON games (saved_at);
COMMIT;
