## What may be read.

page-scope = What may be read in { $project }?
page-scope-lead = So far LearnTrace has seen only names, sizes and ignore rules.
page-scope-inspected = LearnTrace has looked at the code, and at its history if Git is ticked, to tell whose work it is. The rest waits for the button at the end.
page-continue-lead = This looks at who committed and how the code is encoded, and then asks here which work is yours. The project is opened once, for the record, the defence and study.
page-recalled = By its name and files, this looks like { $project }, so your choices from last time ({ $time }) are ticked.
page-recalled-news = { $count ->
        [0] No new file needs a decision.
       *[other] New since then: { $files }.
    }
page-recalled-other = This is another project
page-session-kept = Kept from last time. If the session has gone on since, add its file again.
page-undecoded = Which of these reads right?
page-undecoded-lead = { $count ->
        [one] One source file is
       *[other] { $count } source files are
    } not saved as UTF-8, and can give no questions until you choose an encoding. These lines are from { $path }.
page-undecoded-skip = None of them: leave those files out
page-undecoded-needed = Choose an encoding above.
page-demo-note = This project is synthetic. To see how AI use is recorded, set its session file below to “Metadata only” or “Full read”.
page-repositories = Repositories in this folder
page-folder-allow = Read the same folder again
page-folder-asking = Your browser is asking whether this page may read the folder. Look near the address bar.
page-code = Source code
page-code-lead = Source files and their manifests are read for the questions and the map. Keys, .env files, dependencies, build output and ignored files are not shown or sent. Of the code, only names, line numbers, the first sentence of comments and short excerpts are kept.
page-analyse-for-study = Read and draw the map
page-git = Commits, with their messages and changes
page-git-uncommitted = Work that is not committed yet
page-git-logs = Test logs that were later overwritten or deleted
page-git-branches = Other branches too
page-documents = Documents
page-documents-none = No brief, report or README was found.
page-logs = Test logs
page-tick-all = Tick all
page-tick-none = Untick all
page-ignored = ignored by Git
page-kind-of = What { $path } is
page-kind-choose = Use as…
page-kind-document = Document
page-kind-log = Test log
page-kind-session = AI session
page-other-files = Add a document, log or session that is not listed
page-find-author = Find a name or address
page-find-author-none = No author matches that.
page-find-file = Find a file of the project
page-encoding-hint = Is any text garbled? Choose its encoding
page-encoding = Encoding of those files
page-other-folder = Choose another project
page-sessions = AI sessions
page-sessions-lead = Each file stays unused until you say otherwise. “Metadata only” keeps the time, tool, files and result of each call, and no prompts, replies, commands or output. “Full read” also compares suggested code with your commits, and lets you pick excerpts to keep.
page-access-to = Access to { $path }
page-access-unused = Unused
page-access-metadata = Metadata only
page-access-full = Full read
page-set-ticked = Set the { $count } ticked to:
page-add-sessions = Add session files
page-add-session-folder = Add a folder of sessions
page-where = Where are my sessions?
page-system = System
page-where-hidden = These folders are hidden. Paste the path into the picker's address bar (macOS: ⌘⇧G; Linux: Ctrl+L). If you only used a chat site, you can paste a conversation after the analysis.

## Whose work it is.

page-ownership = Which work is yours?
page-authors = Your names in Git
page-authors-lead = Tick every name and address that you committed under. Other people's commits are context only.
page-authors-needed = Tick at least one name.
page-author-alone = The commits are by { $name }, and will count as yours.
page-own-files-lead = There is too little history to ask about, so the questions will come from the ticked files as they stand. Untick any that came with the assignment or from someone else.
page-own-files-none = No source files were found. The record will hold whatever else you ticked, and your own words.
page-bounds = Leave out what is not this assignment
page-bounds-lead = All optional. What falls outside is context only.
page-starter = The last commit of the starter code
page-starter-all = Every commit counts as starter code, so the questions will be about your uncommitted work. If some of the commits are yours, choose an earlier one above.
page-verdicts = Whose code?
page-verdicts-lead = This code does not look like your own work, so you will not be asked about it. Tick any that you did write.
page-verdicts-none = No library, generated code or starter code was found.
page-verdicts-own = The rest of the code: untick what you had no part in
page-verdicts-team = Your teammates' files can stay ticked. Git tells who wrote each line, and you are asked only about those of the authors whom you ticked.
page-verdicts-each = Choose file by file
page-verdicts-files = { $count } files
page-starter-none = There was no starter code
page-folder = Only this subfolder
page-from = From
page-to = To
page-analyse = Read and find questions

## Questions.

page-news = New since your last analysis: { $commits ->
        [0] no commits
        [one] one commit
       *[other] { $commits } commits
    } and { $questions ->
        [0] no questions
        [one] one question
       *[other] { $questions } questions
    }.
page-stale = evidence gone
page-more-questions = More questions ({ $count })
page-no-questions = Nothing in the evidence suggests a question, and LearnTrace does not invent any. You can add moments of your own, and write the rest here.
page-question-number = Question { $number } of { $count }
page-state-open = not answered
page-state-confirmed = confirmed
page-state-supplemented = corrected
page-state-denied = denied
page-state-skipped = skipped
page-your-answer = Your answer, in your own words
page-confirm = Confirm
page-supplement = It went differently
page-deny = Not true of me
page-skip = Skip
page-choices-hint = Confirm to put your answer in the record. If the question has it wrong, write what happened and press “It went differently”. You can change any answer later.
page-needs-words = First write what was different.
page-answer-stale = The latest analysis no longer finds what you wrote this about. Your words stay. Once confirmed, they are in the hand-in with the evidence as it was and a note that says so.
page-answer-reattached = The evidence for this question has gone, and you attached your answer to other evidence.
page-answer-remove = Remove this answer
page-answer-remove-sure = Erase these words for good
page-reattach = Attach it to other evidence
page-course-earlier = The course's brief no longer asks this. Your answer stays in the hand-in until you move it or clear it.
page-course-move = Move it to “{ $question }”
page-no-questions-because = No question was found. This is likely why:
page-withdraw = Take it out of my record
page-basis = Why we ask
page-uncertainty = What the files cannot tell
page-quote-report = Quote from my report
page-quote = Quote
page-quoted = “{ $text }” ({ $source })
page-gaps = Goal, AI use and reflection
page-gaps-lead = No file can tell these. A few sentences each are enough.
page-declare-trailer = Some of my commit messages name { $tool }. Mention that in my AI-use declaration.
page-see-record = See the record
page-notices = What was skipped ({ $count })
page-notices-heading = What was skipped, cut short or in doubt
page-change-scope = Change what is read
page-open-again = Open the project again

## The student's own moments and conversations.

page-moments = Add a moment of your own
page-moments-lead = If something mattered and was not asked about, open its commit or event here and tell it.
page-more-facts = { $count } more. Search to narrow the list.
page-add-moment = Add a moment about this
page-moment-title = A short title
page-moment-words = What happened, and what you took from it
page-moment-save = Put it in the record
page-moment-saved = In the record

## The side pane.

page-evidence = Evidence
page-more-lines = More lines ({ $count })
page-show-file = Show the whole file
page-show-diff = Show the changes
page-reopen = Only short excerpts are stored. Open the project again to read whole changes.

## The record and the hand-in.

page-stage-edit = Rename, split or merge
page-stage-name = Name of this stage
page-stage-split = Start a new stage at
page-stage-merge = Merge into the stage before
page-to-share = Prepare the hand-in
page-share = Hand in
page-share-lead = The preview is exactly what you share. Click a heading to reword it, and move or leave out any section.
page-share-formats = Your teacher can check the citations in HTML, Word and Markdown, but not in a PDF.
page-name = Name
page-student-number = Student number
page-course = Course
page-download-html = Download HTML
page-download-markdown = Markdown
page-print = Print or PDF
page-withhold = Withhold
page-masking = Masking
page-mask-name = A name to hide
page-mask = Mask
page-masked = Masked in this record:
page-masking-lead = Passwords, student numbers and other people's names are masked for you. If one is wrong, show it again.
page-masked-in-files = Masked in the project's files ({ $count })
page-masked-unknown = What was masked in the project's files is not stored. To see it, or to undo a mask there:
page-unmask = Show it
page-unmasked = You chose to show:
page-mask-again = Mask it again
page-keeping = Files for you to keep
page-keeping-lead = The record is for sharing. The archive is for keeping: it lists every fact, and the answers that you denied.
page-file-record = the working record, with unanswered questions
page-file-questions = every question, with its basis
page-file-archive = the archive, for you to keep

## Privacy.

page-privacy-read = What is read
page-privacy-read-names = When you open a folder: names, sizes and ignore files, and Git's setting for letter case if they depend on it. After that, only what you tick.
page-privacy-read-sessions = An AI session file only when you authorise that file. LearnTrace never looks for sessions by itself.
page-privacy-read-never = Never files that are named like secrets, such as .env and private keys. Nothing in your project is run, except one self-contained function at a time, in a sandbox, when you press Run in an exercise.
page-privacy-kept = What is kept
page-privacy-kept-facts = Commit messages, times and file names, the text of your documents, test results, and a few lines of code beside each question. Keys, passwords, e-mail addresses, phone and identity numbers and home folders are masked in them first.
page-privacy-kept-words = Your own words, exactly as you typed them, with their earlier versions. They are masked in every record, but not in this browser or in a workspace file.
page-privacy-kept-not = Of an AI session: the time, tool, files and result of each call. No prompts, replies, commands or output, except passages that you tick.
page-privacy-kept-map = With a map of your code: the names of files, functions, tables, columns and buttons, the addresses of routes, manifests such as package.json, line numbers, the first sentence of comments, and the subjects of the latest commits. Making one reads every source file that you have not ignored. On your own computer the browser also remembers the folder.
page-privacy-kept-program = LearnTrace's own program files, so that the page opens offline. They hold nothing of yours, and are removed on a shared computer.
page-privacy-sent = What is sent
page-privacy-sent-nothing = Without a model, nothing. There is no account, analytics or outside font, and the page has the browser refuse its requests to any other site.
page-privacy-sent-host = The site that serves this page can see that you loaded it, as with any page.
page-privacy-limits = What we cannot promise
page-privacy-limits-masking = Masking knows shapes, labels, Git's authors and the values that it has found once. Any other name or password gets through, so read your record before you share it.
page-privacy-limits-people = What is stored is not encrypted. Anyone who uses this browser profile can read it, and so can browser extensions and monitoring software. A cloud spell checker or input method sees what you type.
page-privacy-limits-site = Other pages of the same site can read what is stored, and whoever hosts this page could change it. When it is opened from a file in Chrome or Edge, other local pages can read it too.
page-privacy-limits-files = We cannot erase your downloads or the browser's history, or scrub the disk. Reopening a closed tab can bring back its work, unless you pressed “Save and leave”.
page-privacy-limits-loss = A browser may clear its storage, and a shared computer that loses power loses the tab. Save a workspace file now and then, or save into your project's folder.
page-offline = With no network
page-offline-kept = This browser keeps the page, so it opens offline.
page-offline-unkept = This page is not kept for offline use here.
page-offline-file = For a USB stick, all of LearnTrace is one file:
page-switch-shared-sure = Move every project into this tab, and erase the stored copies
page-privacy-sent-model = With a model: the redacted text that you preview, and what it then reads of the facts, the files that you ticked and the code that your commits changed, to the address that you set. Anything else needs your approval. The ledger lists every request.
page-privacy-sent-key = Your key goes to that address alone. It is held in memory, and is in no file or browser store.
page-privacy-kept-model = With a model: its settings, your conversation, and the text and counts of each request. A session's text, and what the model wrote after reading it, are not kept.
page-privacy-limits-model = What a model's provider does with your text is up to them. A server on this computer can pass it on too.
