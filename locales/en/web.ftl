# The site's own words. An attribute becomes the element's attribute of that name.

web-title = maxtile: why is my 2048 solution wrong?
web-needs-script = This page needs JavaScript.
web-problem-tab = Problem
web-check-tab = Check my solution
web-solve-tab = Solve a board
web-lesson-tab = Go faster
web-other-lang = 한국어
    .lang = ko
web-dark =
    .aria-label = Dark theme
    .title = Dark theme
web-result =
    .aria-label = Result
web-licences = Licences
web-copy = Copy
web-copied = Copied
web-not-copied = Could not copy

## Work in progress

web-progress =
    .aria-label = Progress
web-stop = Stop
web-starting = Getting ready
web-downloading = Downloading, this once
web-megabytes = { $done } of { $total } MB
web-starting-python = Starting Python
web-compiling = Compiling, which takes a while in a browser
web-making-boards = Making the test boards
web-testing = Testing
web-shrinking = Shrinking the failing board
web-diagnosing = Looking for the mistake
web-locating = Looking for the line
web-done-of = { $done } of { $total }
web-done-of-slow = { $done } of { $total }. One case took your program { $seconds } s here, so this may take minutes
web-runs = { $done ->
    [one] { $done } run
   *[other] { $done } runs
}
web-stopped = Stopped before there was a result.
web-stopped-partial = Stopped. The verdict stands, but the search for its cause was not finished.
web-partial = The search for the cause could not be finished in this browser. The verdict and all that is said above stand.
web-still-looping = This browser cannot stop a C or C++ program that loops, and it may go on using the processor. Reload the page: your code is saved.
web-download-failed = A part of this site has to be downloaded, and the connection failed. Check it, and try again.
web-download-stalled = A download has stalled. Check your connection, and try again.
web-download-damaged = A download arrived damaged. Try again, and it will be fetched anew.
web-download-refused = The host refused a download (status { $status }). The site may have been updated: reload the page, and try again.
web-no-sandbox = The part of the page that runs your code did not load. Check your connection, and try again.
web-failed = The page failed here, which says nothing about your code or board. ({ $detail })

## The problem. Its statement is in templates/kattis.

web-sample = Sample
web-sample-input = Input
web-sample-output = Output
web-play-sample = Play this sample
web-to-check = Check my solution
web-known-as = With 5 moves, this is the problem known as Baekjoon 12100, “2048 (Easy)”, and on Codetree as “2048 게임”, among Samsung's past problems. With 10 moves it is Baekjoon 12094, “2048 (Hard)”. The wording here is our own, and you need no other site to practise it.

## Check my solution

web-check-title = Why is my 2048 solution wrong?
web-check-lead = Paste your code for Baekjoon 12100 or 12094, or Codetree's “2048 게임”, and get a small board on which it fails.
web-read-problem = Read the problem
web-language =
    .aria-label = Language
web-other = Java or other
web-stages =
    .aria-label = Stage
web-stage-row = One row
web-stage-row-note = slide left
web-stage-play = Play
web-stage-play-note = four directions
web-stage-five = 5 moves
web-stage-five-note = 12100 Easy
web-stage-ten = 10 moves
web-stage-ten-note = 12094 Hard
web-stage-passed = passed
web-task-row = Read N and a row of N numbers. Print that row after a move to the left.
web-task-play = Read a board, and then a line of the letters L, R, U and D. Print the board after those moves.
web-starter = Starter code
    .title = The task, the reading code and an empty function. Your own functions are taken along, and your present code is kept below the editor.
web-next-stage = Take my code to the next stage
web-no-solution-yet = No solution yet?
web-begin = Begin with one row
web-open = Open a file
web-download = Download the code
    .title = A browser may delete what a site has saved. Keep a copy.
web-code = Your code
web-paste-here = Paste your code here, or drop its file.
web-editor-keys = Ctrl+Enter checks. Esc, then Tab leaves the editor.
web-check = Check
web-example = Try an example
web-unsaved = This browser does not let the page save your code, so a reload will lose it.
web-own = Run on my own board
web-run = Run
web-own-outside-limits = The problem has no such board. Its boards are square, at most 20×20, and have at least one tile, from 2 to 1024.
web-own-right = Right on this board.
web-own-right-with-prints = The last number is right. Remove the other prints before you check.
web-own-wrong = { $verdict } on this board.
web-own-last-number = last number
web-own-stdout = Your output
web-own-stderr = Your error output (stderr)
web-own-silent = Your code printed no answer.
web-drafts = Earlier code, and that of other tabs
web-open-draft = Open in the editor
web-delete-draft = Delete
web-delete-sure = Delete this code for good?
web-intro = What you get
web-intro-board = A counterexample
web-intro-board-text = Your code runs on hundreds of boards. The first one that it gets wrong is shrunk until you can follow it by hand.
web-intro-mistake = The likely mistake
web-intro-mistake-text = Its answers are compared with those of known mistakes, and a replay shows the right moves.
web-intro-lines = The lines to look at
web-intro-lines-text = Where the evidence points to a line, it is marked in the editor. Fix it, and check again.
web-private = Everything runs in this browser. Your code is sent nowhere.
web-no-code = There is no code yet. Paste your solution, or begin with the starter code.
web-too-long = A source has at most 1 MB here.
web-not-text = { $name } is not a text file. Open the source, not the compiled program.
web-verdict-ready = The verdict is { $verdict }.
web-go-to-line = { $line }
    .aria-label = Go to line { $line }
    .title = Go to line { $line }
web-open-board = Play this board
web-fast-enough = Fast enough. Scaled by this browser's speed, its hardest case would take at most { $most }% of the time limit.
web-speed-close = The answers are right, but the speed is too close to tell. Scaled by this browser's speed, one case would take { $least }% to { $most }% of the time limit.
web-too-slow = Too slow. Even allowing for this browser's speed, it is over the time limit.
web-too-deep = This page cannot tell whether your code is right: it recurses deeper than a browser allows, and a judge allows more. If it is not meant to go hundreds of calls deep, look for a recursion that never ends.
web-other-language = A browser can run Python, JavaScript, C and C++, but not Java or other languages. Your code can be checked as follows.
web-unsupported = Your code uses something that cannot run in a browser: { $detail }. This is not a verdict, and the code may well be right. Do without it, or check it in one of these ways.
web-not-gcc = This page cannot tell whether your code is right. It compiles with Clang, which cannot build it, although the judge's GCC may. Write that part in another way, or check the code in one of these ways. Clang says: { $complaint }
web-null-reference = This page cannot tell what the judge would say. Your code takes an element of an empty container, as in v[0], or uses a null pointer. On the judge that usually crashes (RE), but in a browser it does not. Look for that place first.
web-install-title = Install maxtile
web-install = The program does the same check with the compilers on your computer. With Rust installed, run this in a copy of maxtile's source:
web-by-hand-title = Or try these boards by hand
web-by-hand = Give each to your program as its input, and compare the output. They are aimed at the common mistakes.
web-right-output = Answer: { $answer }
web-more-boards = More boards

## Solve a board

web-solve-title = The largest tile of a board
web-entry =
    .aria-label = How to enter the board
web-as-text = Text
web-as-grid = Grid
web-board-text =
    .aria-label = The board as text
    .placeholder = Paste a board: the judge's input, plain rows or a nested list.
web-at-line = Line { $line }: { $remark }
web-rows = Rows
web-columns = Columns
web-cell =
    .aria-label = Row { $row }, column { $column }
web-which = Board
web-of-boards = of { $total }
web-answers =
    .aria-label = The answer for each board
web-board-answer = Board { $number }: { $answer }
    .title = From line { $line }
web-stated-differs = Board { $number }, from line { $line }: the input states the answer { $stated }, but it is { $answer }.
web-moves = Moves
web-unlimited = Unlimited
web-solve = Solve
web-searching = Searching
web-bounds = at least { $least }, at most { $most }
web-stopped-between = Stopped. The answer is at least { $least } and at most { $most }.
web-search-longer = Search for up to { $seconds } seconds
web-copy-link = Copy link
web-newer-link = This link is from a newer version of the page. Reload the page, or paste the board.
web-broken-link = This link is damaged, perhaps cut short. Ask for it again, or paste the board.
web-view =
    .aria-label = View
web-best-moves = Best moves
web-play-yourself = Play it yourself
web-hand =
    .aria-label = Play it yourself
web-hand-keys = Use the arrow keys, or swipe on the board. Backspace undoes a move.
web-hand-cut-off = Only a part of the board fits. Scroll it with two fingers to see the rest.
web-hand-status = Moves made: { $count }. The largest tile so far is { $tile }.
web-hand-over = No moves are left. You have reached { $tile }.
web-hand-best = You have { $tile }, the largest tile possible. Moves made: { $count }.
web-nothing-moves = Nothing moves that way.
web-undo = Undo
web-restart = Start over
web-left =
    .aria-label = Left
web-right =
    .aria-label = Right
web-up =
    .aria-label = Up
web-down =
    .aria-label = Down

## Samsung's form, and edits

web-samsung = Samsung's form
    .title = A count of cases, and "#1 16" for each
web-samsung-form = In this form the input begins with the number of cases, and each case is a board as above. For each, print one line with “#”, its number from 1, a space and its answer.
web-apply = Make these edits in my code
web-undo-edits = Undo the edits
web-code-changed = The code has changed since this check. Check it again.
web-to-lesson = How to make the search faster
