## Every screen.

page-title = LearnTrace: record, defend and study your own project
page-areas = Areas
page-step-questions = Questions
page-step-record = Record
page-step-share = Hand in
page-synthetic = synthetic demo
page-demo-unkept = Nothing that you write in the demo is kept after a reload.
page-theme = Theme
page-theme-system = Auto theme
page-theme-light = Light theme
page-theme-dark = Dark theme
page-loading = Opening…
page-dismiss = Dismiss
page-close = Close
page-continue = Continue
page-remove = Remove
page-search = Search
page-nothing-found = Nothing was found.
page-tag-fact = fact
page-tag-candidate = candidate
page-tag-statement = confirmed by you

## The first screen.

page-headline = Show what you built, and what you learnt
page-lead = Open your course project to write a learning record, rehearse your defence and study your code. It all works from the same evidence, in this browser, with no model needed.
page-open-folder = Open project folder
page-try-demo = Try the demo
page-open-zip = Open a zip
page-drop-hint = Or drop a folder or zip here. Your browser may say “upload”, but the files stay on this computer. In Safari, use a zip.
page-record-offer = Answer a few questions about your commits, test logs and AI sessions. Every claim in the record opens to its evidence.
page-record-open = Write your record
page-see-demo = See it in the demo
page-folder-refused = Did the browser refuse your folder? It does so inside WSL and in system folders.
page-folder-other-way = Pick it another way
page-folder-again = The browser no longer has your project’s folder. Open it again to go on.
page-never = What it never does
page-never-upload = Upload anything, unless you connect a remote model and press Send. There is no server and no account.
page-never-judge = Detect AI, put a score in your record, or compare you with your team.
page-never-run = Change your project, or run any of it unless you ask in an exercise.
page-saved = Your projects
page-analysed = analysed { $time }
page-delete = Delete
page-delete-for-good = Delete its answers for good

## What may be read.

page-scope = What may be read in { $project }?
page-scope-lead = So far LearnTrace has seen only names, sizes and ignore rules.
page-scope-inspected = LearnTrace has looked at the code, and at its history if Git is ticked, to tell whose work it is. The rest waits for the button at the end.
page-continue-lead = This looks at who committed and how the code is encoded, and then asks here which work is yours. The project is opened once, for the record, the defence and study.
page-recalled = These are your choices for { $project } from last time ({ $time }).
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
page-logs-save = No test log is in use. To save one, run this in your project, then open the project again:
page-logs-save-any = No test log is in use. To save one, add >> test.log 2>&1 to your test command, then open the project again.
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
page-verdicts-each = Choose file by file
page-verdicts-files = { $count } files
page-starter-none = There was no starter code
page-folder = Only this subfolder
page-from = From
page-to = To
page-analyse = Read and find questions

## Progress.

page-phase-starting = Getting ready
page-phase-listing = Listing files
page-phase-history = Reading Git history
page-phase-uncommitted = Looking for uncommitted work
page-phase-documents = Reading documents
page-phase-logs = Reading test logs
page-phase-sessions = Reading AI sessions
page-phase-questions = Finding questions
page-stop = Stop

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
page-new = new
page-more-questions = More questions ({ $count })
page-no-questions = Nothing in the evidence suggests a question, and LearnTrace does not invent any. You can add moments of your own, and write the rest here.
page-question-number = Question { $number } of { $count }
page-state-open = not answered
page-state-confirmed = confirmed
page-state-supplemented = supplemented
page-state-denied = denied
page-state-skipped = skipped
page-your-answer = Your answer, in your own words
page-confirm = Confirm
page-supplement = Supplement
page-deny = Deny
page-skip = Skip
page-choices-hint = Confirm if this was a real moment for you. Supplement if it happened differently. Denied and skipped questions stay out of the hand-in. You can change any answer later.
page-needs-words = To supplement, first write what was different.
page-answer-stale = The latest analysis no longer finds what you wrote this about. Your words stay. Once confirmed, they are in the hand-in with the evidence as it was and a note that says so.
page-answer-reattached = The evidence for this question has gone, and you attached your answer to other evidence.
page-answer-remove = Remove this answer
page-answer-remove-sure = Erase these words for good
page-reattach = Attach it to other evidence
page-course-earlier = The course's brief no longer asks this. Your answer stays in the hand-in until you move it or clear it.
page-course-move = Move it to “{ $question }”
page-no-questions-because = No question was found. This is likely why:
page-withdraw = Take back my decision
page-basis = Basis
page-uncertainty = Uncertainty: { $level }
page-quote-report = Quote from my report
page-quote = Quote
page-quoted = “{ $text }” ({ $source })
page-gaps = Goal, AI use and reflection
page-gaps-lead = No file can tell these. A few sentences each are enough.
page-declare-trailer = Some of my commit messages name { $tool }. Mention that in my AI-use declaration.
page-see-record = See the record
page-notices = Notices ({ $count })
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
page-share-lead = The preview is exactly what you share. You can withhold any excerpt in its appendix.
page-share-formats = Your teacher can check the citations of the HTML and the Markdown, but not those of Word or PDF.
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
page-file-record = the working record, with open candidates
page-file-questions = every question, with its basis
page-file-archive = the archive, for you to keep

## What can go wrong in the page. `.next` says what to do.

page-stopped = Stopped.
    .next = Nothing was changed.
page-engine-crashed = The part of LearnTrace that reads files ran into a fault or out of memory, and had to stop. Your saved answers are safe.
    .next = Try again: a step that fails twice is left out where it can be. You can also untick large files, or limit the scope.
page-grammar-unloaded = The part of this page that reads one of your programming languages could not be loaded, so reading stopped.
    .next = Check your connection, then try again or reload.
page-pdf-unloaded = The part of this page that reads PDF files could not be loaded, so reading stopped.
    .next = Check your connection and try again, or leave the PDF files out.
page-engine-unloaded = A part of this page could not be loaded.
    .next = Check your connection, then try again or reload.
page-folder-empty = That folder is empty, or the browser would not show its files.
    .next = Pick the folder that holds your project, or a zip of it.
page-not-a-project = Several files cannot be opened as a project.
    .next = Drop the folder that holds them, or a zip of it.
page-drop-unread = The browser would not read what was dropped.
    .next = Use one of the buttons instead.
page-drop-several = Several records or projects were dropped, and none was opened.
    .next = Drop one student's record and project. To check many, use “A whole class” under “Check a record”.
page-other-project = That is a different project.
    .next = Pick the folder that this record was made from.
page-no-sessions = No session files were found there.
    .next = See “Where are my sessions?”, or add the files themselves.
page-session-changed = This file has changed since you picked it, and the browser will not read it.
    .next = Set it to “Unused”, add it again, and authorise it straight away.
page-storage-unread = The browser's storage could not be read. Nothing in it was changed.
    .next = Reload the page.
page-storage-unwritten = The browser would not save this: its storage may be full. Your words are still here, but only until you close or reload the tab.
    .next = Save a workspace file now, then delete a project that you no longer need.
page-project-absent = This project is not stored in this browser.
    .next = Open your workspace file, or open the project's folder to analyse it here.
page-download-refused = The browser refused the download.
    .next = Open LearnTrace in a tab of its own and try again.
page-download-word = Word
page-file-v0 = for the Python LearnTrace; loses excerpts, goal, reflection, the AI-use declaration and four kinds of question
page-import = Import from the Python LearnTrace

## For teachers.

page-teachers = For teachers:
page-topic-goal = Goal
page-topic-stages = Stages of the work
page-topic-ai-use = Use of AI
page-topic-decisions = Key decisions
page-topic-verification = Verification
page-topic-reflection = Reflection
page-topic-next-steps = Next steps
page-brief = Make a course brief
page-brief-lead = A small file that tells LearnTrace what your course asks for. It cannot make the page read or send anything more.
page-brief-rule = The course's rule on AI use
page-brief-questions = Extra questions, one on each line
page-brief-sections = Required sections
page-brief-starter = The starter code's last commit: its hash or tag
page-brief-unsound = The brief was not saved.
    .next = Shorten or correct that field, and download it again.
page-brief-backwards = The last day is before the first.
page-brief-no-hash = Give a hash such as 70e9232 or a tag such as handout, with no spaces. If there was no starter code, leave it empty.
page-brief-save = Download the brief
page-brief-hosting = Give students the file. Or put it beside this page on your site, and link to the page with:
page-brief-load = Load a course brief
page-brief-heading = Course brief, if your teacher gave you one
page-brief-followed = Course brief: { $course }
page-brief-elsewhere = The link names a course brief on another site, so it was not loaded.
    .next = Download that file, and load it after opening your project.
page-brief-unfetched = The course brief in this link could not be loaded.
    .next = Ask your teacher for the file. You can go on without it.
page-cancel = Cancel
page-silent = Nothing has come from the reader for a while. You can wait, or stop: your saved answers are safe.

## Whose computer it is.

page-computer = Whose computer is this?
page-computer-lead = LearnTrace has stored nothing of yours so far. Your answer decides where your work is kept.
page-computer-shared = Shared computer
page-computer-shared-means = Your work stays in this tab only. When you finish, “Save and leave” gives you a file to take with you.
page-computer-own = My computer
page-computer-own-means = Your work stays in this browser after you close it. A browser can clear its storage, so save a workspace file now and then.
page-shelf-unasked = Nothing of yours is stored in this browser.
page-shelf-lasting = Your work is kept in this browser.
page-shelf-unpromised = Your work is in this browser, which has not promised to keep it. Safari, for one, clears it after a week without a visit. Save a workspace file to be safe.
page-rail-unpromised = This browser may clear your work. Take a workspace file with you before you stop.
page-computer-guest = This browser is marked as somebody's own, and the work that you are opening is not in it yet. Your answer decides whether it stays here.
page-shelf-session = This is a shared computer, so your work is kept only until you close this tab.
page-shelf-memory = Your work is kept only until you close or reload this page.
page-no-storage = This browser or frame lets the page store nothing, so your work lasts only until you close or reload it. Press “Save and leave” to take it with you.
page-own-tab = Open LearnTrace in a tab of its own
page-switch-own = This is my computer after all
page-switch-shared = This is a shared computer after all
page-leave = Save and leave
page-left = Your work was sent to your downloads, and wiped from this tab
page-left-lead = Before you close it, check that this file has arrived:
page-left-take = Copy it to your USB stick or cloud drive.
page-left-delete = Delete it here, with any record that you downloaded, and empty the bin.
page-left-open = Next time, on any computer, press “Open a workspace file”.
page-left-done = I have the file
page-left-again = Download it again
page-gone = Your work has been wiped
page-gone-lead = You can close this tab. Files that you downloaded, or saved in a project's folder, are still where you put them.
page-gone-again = Start again
page-forget = Forget everything
page-forget-for-good = Erase all projects and answers for good
page-forget-means = “Forget everything” erases every project, answer and setting that LearnTrace has in this browser, in all its tabs.
page-storage-brief = This browser or frame allows no lasting storage, so your work is kept as on a shared computer.
    .next = Press “Save and leave” when you finish, or open LearnTrace in a tab of its own.
page-storage-unerased = The browser would not erase what is stored.
    .next = Try again, or clear this site's data in the browser's settings.

## Carrying work, and earlier records.

page-carrying = Take your work with you
page-workspace-lead = A workspace file holds your analyses and all that you typed, unmasked. It is for you, not for handing in.
page-workspace-save = Save a workspace file
page-workspace-save-all = Save all projects instead
page-workspace-lacks-some = The file has all your words, but not every analysis: the browser had no room for some.
    .next = It opens on the newest that it has. To bring that up to date, open the project's folder again.
page-workspace-lacks-all = The file has all your words, but not the analysis that they belong to: the browser had no room for it.
    .next = Next time, open this file and then the project's folder, and your answers will be there.
page-left-lacking = Your words were sent to your downloads, but the file is not complete
page-analysis-older = The browser had no room for the latest analysis, so an earlier one is open. All your answers are here.
    .next = Open the project's folder again to bring it up to date.
page-workspace-open = Open a workspace file
page-workspace-empty = This workspace file holds no project that can be opened.
    .next = Try another copy of it.
page-workspace-damaged = Parts of this workspace file are damaged. The rest was opened, and nothing of yours was replaced.
    .next = Look over your answers, and open another copy if you have one.
page-folder-save = Save into the project folder
page-folder-reopen = Open the project's folder to save there
page-folder-saving = Saved in the project's .learntrace folder, which Git ignores, and kept up to date until you close or reload this tab. Leave that folder out of a zip that you hand in.
page-folder-impossible = Saving into the project's folder needs Chrome or Edge, a folder rather than a zip, and the page in a tab of its own, on https or from a file.
page-folder-unwritten = LearnTrace could not write into the project's folder. Permission was refused or withdrawn, or the drive is full or gone. Your answers are still in this tab.
    .next = Save into the folder again and allow it, or save a workspace file.
page-saved-work = This folder holds work that was saved from LearnTrace. If it is yours, go on from there.
page-saved-work-open = Open the saved work
page-saved-work-opened = Your saved work is open. Go to its questions, or continue below to analyse what is new.
page-saved-work-go = Go to the questions
page-versions = Two versions
page-versions-differ = { $count ->
        [one] One answer was written differently in two copies of this project.
       *[other] { $count } answers were written differently in two copies of this project.
    }
page-versions-compare = Compare them
page-versions-lead = Nothing was lost. Until you choose, the record shows the first of each.
page-versions-settled = The copies now agree.
page-versions-this = Keep this one
page-versions-all = Keep both
page-versions-none = Leave it empty
page-earlier-records = Earlier records ({ $count })
page-earlier = This is an earlier record, from the analysis of { $time }, with the answers that it had. It cannot be changed.
page-earlier-latest = Go to the latest
page-analysis-unstored = Your answers are being saved, but the browser has no room for the whole analysis.
    .next = Save a workspace file, which holds it. Or, after a reload, open the project again.
page-analysis-missing = The browser had no room for this analysis. Your answers are kept.
    .next = Open the project's folder or your workspace file again, and they will be there.
page-project-damaged = A stored project is damaged. It was left as it is, and its answers are kept.
    .next = Open its folder or a workspace file again to get them back.
page-project-newer = A project was saved by a newer LearnTrace. It was left as it is.
    .next = Reload the page while online, or get the newest learntrace.html.

## Tabs and frames.

page-paused = This project is open in another tab
page-paused-lead = One tab writes at a time, so that neither overwrites the other. All that you typed here is saved.
page-paused-resume = Work here instead
page-taken-over = This project was open in another tab, which is now paused.
    .next = Go on here. What you typed there has come along.
page-no-download = Did no file arrive? The site around this page may block downloads.
page-copy = Copy this text into a text editor, and save it as
page-copy-other = Choose HTML or Markdown instead, which can be copied as text.
page-print-framed = If printing does nothing in this frame, download the HTML and print that.

## Privacy.

page-privacy = Privacy
page-privacy-link = What is read, kept and sent
page-privacy-read = What is read
page-privacy-read-names = When you open a folder: names, sizes and ignore files, and Git's setting for letter case if they depend on it. After that, only what you tick.
page-privacy-read-sessions = An AI session file only when you authorise that file. LearnTrace never looks for sessions by itself.
page-privacy-read-never = Never files that are named like secrets, such as .env and private keys. Nothing in your project is run, except one self-contained function at a time, in a sandbox, when you press Run in an exercise.
page-privacy-kept = What is kept
page-privacy-kept-facts = Commit messages, times and file names, the text of your documents, test results, and a few lines of code beside each question. Keys, passwords, e-mail addresses, phone and identity numbers and home folders are masked in them first.
page-privacy-kept-words = Your own words, exactly as you typed them, with their earlier versions. They are masked in every record, but not in this browser or in a workspace file.
page-privacy-kept-not = Of an AI session: the time, tool, files and result of each call. No prompts, replies, commands or output, except passages that you tick.
page-privacy-kept-map = With a map of your code: the names of files and functions, their line numbers, the first sentence of their comments, and the subjects of the latest commits. Making one reads every source file that you have not ignored. On your own computer the browser also remembers the folder.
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
page-held-elsewhere = Another LearnTrace tab still holds work. Press “Save and leave” there too.
page-two-copies = This project is also open in another tab. On a shared computer each tab has its own copy, so neither sees the other's answers.
    .next = Work in one. Press “Save and leave” in the other, and open its file here to merge them.
page-folder-stopped = Saving into the project's folder stopped when the page was reloaded.
    .next = To go on, open the folder again under “Take your work with you”.
page-doubt = Is this a project that you have worked on here?
page-doubt-lead = It has the same name, first commit or files as one that is already here. Continuing keeps its choices, answers and lessons.
page-doubt-continue = Continue { $project } ({ $time })
page-doubt-separate = Start a separate record
page-privacy-sent-model = With a model: the redacted text that you preview, and what it then reads of the facts, the files that you ticked and the code that your commits changed, to the address that you set. Anything else needs your approval. The ledger lists every request.
page-privacy-sent-key = Your key goes to that address alone. It is held in memory, and is in no file or browser store.
page-privacy-kept-model = With a model: its settings, your conversation, and the text and counts of each request. A session's text, and what the model wrote after reading it, are not kept.
page-privacy-limits-model = What a model's provider does with your text is up to them. A server on this computer can pass it on too.
