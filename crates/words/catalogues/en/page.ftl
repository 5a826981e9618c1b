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
page-tag-fact = from your files
page-tag-candidate = our guess
page-tag-statement = your words

## The first screen.

page-headline = Show what you built, and what you learnt
page-lead = Open your course project, answer a few questions about it, and get a short report to hand in. Then rehearse your defence and study your code.
page-open-folder = Open project folder
page-try-demo = Try the demo
page-open-zip = Open a zip
page-drop-hint = Or drop a folder or zip here. Your browser may say “upload”, but the files stay on this computer. In Safari, use a zip.
page-folder-refused = Did the browser refuse your folder? It does so inside WSL and in system folders.
page-folder-other-way = Pick it another way
page-folder-again = The browser no longer has your project’s folder. Open it again to go on.
page-saved = Your projects
page-analysed = analysed { $time }
page-delete = Delete
page-delete-for-good = Delete its answers for good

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
page-drop-several = Several folders or projects were dropped, and none was opened.
    .next = Put them in one folder, and drop that.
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
page-file-v0 = for the Python LearnTrace; loses excerpts, goal, reflection, the AI-use declaration and the kinds of question that it lacks
page-import = Import from the Python LearnTrace

## For teachers.

page-teachers = For teachers
page-topic-goal = Goal
page-topic-stages = Stages of the work
page-topic-ai-use = Use of AI
page-topic-decisions = Key decisions
page-topic-verification = Verification
page-topic-reflection = Reflection
page-topic-next-steps = Next steps
page-brief = Set an assignment
page-brief-lead = Say what your course asks for, and get a file, a link and a paragraph for your course site. None of them can make the page read or send anything more.
page-brief-rule = The course's rule on AI use
page-brief-questions = Extra questions, one on each line
page-brief-sections = Required sections
page-brief-starter = The starter code's last commit: its hash or tag
page-brief-unsound = The brief was not saved.
    .next = Shorten or correct that field, and download it again.
page-brief-backwards = The last day is before the first.
page-brief-no-hash = Give a hash such as 70e9232 or a tag such as handout, with no spaces. If there was no starter code, leave it empty.
page-brief-save = Download the brief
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

## The first screen's examples, from the demo.

page-promise = No account and no upload, unless you connect a remote model and press Send. LearnTrace does not detect AI, score you, or change your project.
page-show-title = Late fees for a small library
page-show-heading = The last grace day
page-show-answer = I had read “three days of grace” as fewer than three. A failing test showed that day three must be free too, so I changed the comparison and kept the test.
page-show-record = A record in your own words, with its evidence
page-show-question = The data behind a cached entry changes. Who sees the old value, and for how long?
page-show-defend = Rehearse your defence
page-show-study = Study a map of your code

## A course brief.

page-topic-summary = Summary
page-topic-course-questions = Questions from the course
page-brief-requires = Your record must have: { $sections }.
page-brief-due = Due on { $day }.
page-brief-pages = At most { $count ->
    [one] one page
   *[other] { $count } pages
}.
page-brief-asks = Answer this: { $question }

## Shared with later screens.

page-area-defend = Defend
page-question-count = Number of questions
page-doubt = Is this a project that you have worked on here?
page-doubt-continue = Continue { $project } ({ $time })
page-doubt-lead = It has the same name, first commit or files as one that is already here. Continuing keeps its choices, answers and lessons.
page-doubt-separate = Start a separate record
page-folder-stopped = Saving into the project's folder stopped when the page was reloaded.
    .next = To go on, open the folder again under “Take your work with you”.
page-held-elsewhere = Another LearnTrace tab still holds work. Press “Save and leave” there too.
page-logs-save = No test log is in use. To save one, run this in your project, then open the project again:
page-logs-save-any = No test log is in use. To save one, add >> test.log 2>&1 to your test command, then open the project again.
page-new = new
page-privacy = Privacy
page-two-copies = This project is also open in another tab. On a shared computer each tab has its own copy, so neither sees the other's answers.
    .next = Work in one. Press “Save and leave” in the other, and open its file here to merge them.
page-area-record = Learning record
page-area-study = Study
page-phase-code = Reading the code
page-stray-note = from an earlier version, not yet in a project
page-stray-row = Lessons and exercises
