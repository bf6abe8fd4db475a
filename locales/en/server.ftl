## The database

store-unopened = The saved games in { $path } cannot be opened: { $cause }. Another folder can be named with --data.
store-newer = The saved games in { $path } are from a newer Shakhy (format version { $version }). The file is untouched. Update Shakhy, or name another folder with --data.
store-damaged = The database { $path } is damaged ({ $cause }). It is left untouched. Put a backup in its place, move it away to start afresh, or name another folder with --data.
store-foreign = { $path } is not a database of Shakhy’s. It is left untouched. Move it away, or name another folder with --data.
store-broken-game = The record of game { $id } is damaged, so the game cannot be opened.
store-not-read = The saved games cannot be read: { $cause }.
store-not-saved = This could not be saved, so nothing has changed ({ $cause }). Check that the disk has room, and try again.

## A game

table-white = White
table-black = Black
table-computer = Computer, level { $level }
table-not-found = There is no such game. It may have been deleted.
table-no-invitation = There is no such invitation, or it has been used.
table-stale = The board has changed in the meantime. Look at it again.
table-held-elsewhere = This game is open somewhere else, in a terminal or in a browser. Close it there to play on here.
table-bad-draws = The field draws is “automatic” or “claimed”.
table-bad-clock = A clock starts with more than no time and at most 24 hours, and adds at most an hour a move.
table-bad-computer = The computer needs either a level from 1 to 8 or “external”: true.
table-no-engine = There is no external engine. Start Shakhy with --engine to offer one.
table-bad-name = A name is one line of at most 64 characters.
table-bad-join-key = The field key is 16 to 64 characters long.
table-bad-move-field = The field move is needed for “move”, allowed for “claim_draw”, and for nothing else.
table-no-seq = The field seq is missing. Give that of the last view.
table-flag-is-ours = Only the clock can say that time has run out.
table-too-many-remarks = One side may make 2,000 offers, requests and take-backs in a game. You can still move or resign.
table-nothing-to-decline = Nobody has asked for anything.
table-nothing-to-take-back = There is no move to take back yet.
table-nothing-to-pause = No clock is running.
table-not-paused = The game is not paused.
table-rematch-too-early = A rematch can start once this game is over.
table-computer-game = Nobody can be invited to a game against the computer.
