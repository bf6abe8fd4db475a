## Every page

ui-lang = en
ui-name = Shakhy
ui-nav = Sections
ui-nav-play = Play
ui-nav-learn = Learn
ui-nav-editor = Editor
ui-nav-import = Import
ui-skip = Skip to the content
ui-dark-theme = Dark theme
ui-sound = Sound
ui-close = Close
ui-cancel = Cancel
ui-copied = Copied
ui-copy-by-hand = Copy this text
ui-copy-fen = Copy FEN
ui-copy-link = Copy link
ui-no-answer = Shakhy does not answer. Check that it is running and that this device is on its network.
ui-server-fault = Shakhy could not do that (error { $status }).

## The board

ui-board = Chessboard
ui-board-keys = Arrow keys move between squares. Enter picks up a piece and puts it down.
ui-flip = Flip the board
ui-pen = Draw arrows and marks
ui-promotion = Choose what the pawn becomes
ui-selected = Selected: { $piece } on { $square }.
ui-selected-with-goals = Selected: { $piece } on { $square }. It can go to { $goals }.
ui-premove-set = Premove: from { $from } to { $to }.
ui-square-check = in check
ui-square-destination = legal move
ui-square-goal = goal
ui-square-marked = marked
ui-white = White
ui-black = Black
ui-king = King
ui-queen = Queen
ui-rook = Rook
ui-bishop = Bishop
ui-knight = Knight
ui-pawn = Pawn
ui-white-king = white king
ui-white-queen = white queen
ui-white-rook = white rook
ui-white-bishop = white bishop
ui-white-knight = white knight
ui-white-pawn = white pawn
ui-black-king = black king
ui-black-queen = black queen
ui-black-rook = black rook
ui-black-bishop = black bishop
ui-black-knight = black knight
ui-black-pawn = black pawn
