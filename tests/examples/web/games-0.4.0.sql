-- A dump of a database that the server of sweeplib 0.4.0 wrote. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    no_guess INTEGER NOT NULL,
    clicks INTEGER NOT NULL,
    save TEXT NOT NULL
, referee TEXT, hint_count INTEGER NOT NULL DEFAULT 0, next_id TEXT, hint TEXT);
INSERT INTO "games" VALUES('eIvbpf1cfX78YwyoeFyQ-g',1.79871845554876589774e+09,0,3,'{"format":"sweeplib-game","version":4,"topology":{"kind":"square","rows":1,"cols":5},"mine_count":2,"lives":1,"mines":"oA==","placer":null,"referee":{"kind":"custom","name":"StandIn"},"first_click":null,"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[0,1],0.0],["flag",[0,0],0.001970871000025909],["reveal",[0,2],0.005192123000028914]],"redo":[],"undo_count":1,"restart_count":0,"status":"lost","elapsed":0.005192123000028914,"paused":false}','fair',0,'9fiKesyCk6Jc-i3TX9-UuQ',NULL);
INSERT INTO "games" VALUES('9fiKesyCk6Jc-i3TX9-UuQ',1.79871845567804431917e+09,1,1,'{"format":"sweeplib-game","version":4,"topology":{"kind":"tiling","rows":9,"cols":9,"name":"kagome"},"mine_count":10,"lives":2,"mines":"KIAAIAIEAAMgAgA=","placer":null,"referee":{"kind":"custom","name":"StandIn"},"first_click":[4,4],"revealed":null,"flagged":null,"exposed":null,"history":[["reveal",[4,4],0.0]],"redo":[],"undo_count":0,"restart_count":0,"status":"playing","elapsed":0.03006955000000744,"paused":false}','cruel',1,NULL,'{"type": "hint", "cell": [6, 2], "proved": true, "rests_on": [[2, 1], [2, 2], [3, 1], [3, 2], [3, 3], [3, 4], [4, 1], [4, 3], [4, 4], [5, 1], [5, 2], [6, 4]], "is_deduced": true, "text": "The 1 at B has only 1 unopened neighbour, so C is a mine. The 1 at D already touches its mine at C, so A is safe.", "marks": [{"cell": [6, 2], "kind": "safe", "letter": "A"}, {"cell": [3, 2], "kind": "clue", "letter": "B"}, {"cell": [4, 2], "kind": "mine", "letter": "C"}, {"cell": [4, 3], "kind": "clue", "letter": "D"}]}');
CREATE INDEX games_by_age ON games (saved_at);
CREATE INDEX games_by_next ON games (next_id);
COMMIT;
