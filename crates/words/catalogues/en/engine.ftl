## What an analysis or a request can run into

project-not-open = The project folder is not open in this tab.
    .next = Open the folder again to read its files. Your answers are kept.
nothing-analysed = No project has been analysed yet.
    .next = Open a project first.
author-gone = No commit is by the author whom you chose last time. The authors now are: { $authors }.
    .next = Say again which of them you are. On the command line, that is `--author NAME`.
author-unknown = No commit is by “{ $author }”. The authors are: { $authors }.
    .next = Give a name or an e-mail address as Git has it.
authors-undivided = This repository has { $count } authors and none was chosen, so all their commits are treated alike.
    .next = Say which identities are yours (on the command line: `--author NAME`).
starter-unknown = `{ $commit }` is no tag, branch or commit of this history, or several commits begin that way. No commit was set aside as starter code.
    .next = Choose the starter commit from the list, or give its tag or more of its hash.
folder-unknown = The project has no folder `{ $folder }`, so no work falls within the scope.
    .next = Check its spelling and letter case, or leave it blank.
dates-reversed = The last day, { $to }, is before the first, { $from }. Nothing was analysed.
    .next = Swap the two dates, or leave them out.
empty-other-branch = Other branches hold commits that were not read: { $branches }.
    .next = If your work is there, tick “Other branches too” (on the command line: `--all`), or check that branch out.
empty-other-authors = None of the commits that change code is under the names that you chose.
    .next = Choose every name and address that you committed under (on the command line: `--author`). A lab computer often has another one set.
empty-all-starter = All your commits with code come before the end of the starter code, so none counts as your work.
    .next = Choose an earlier commit as the last of the starter code, or none.
empty-outside-dates = Your commits with code are from { $first } to { $last }, and none falls within the dates that were set.
    .next = Change the dates, or leave them out.
empty-outside-folder = None of your commits changes code in `{ $folder }`.
    .next = Choose the subfolder that you worked in, or leave it blank.
empty-packed-code = No code to ask about was found beside this archive, and an archive inside a project is not opened.
    .next = If your code is in it, open it as the project. Unpack it first if it is no zip.
untracked-counted = Git does not track many of this folder's files. { $limit } are listed, code first, and the other { $count } were only counted.
    .next = Nothing needs doing. To leave a folder of data out altogether, add it to `.gitignore`.
session-not-kept = This session was authorised before, but its events are no longer stored, so it is not in this analysis.
    .next = Add the session file again.
answers-on-earlier-evidence = { $count ->
        [one] One of your answers rests
       *[other] { $count } of your answers rest
    } on evidence that this analysis no longer finds. Your words stay in the hand-in, with the evidence as it was and a note that says so.
    .next = You can leave it at that, or edit, reattach or remove each one. If you left out a branch or a log, read it again and the evidence is back.
log-versions-cut = The history holds more than { $limit } versions of test logs. Only the latest were read.
    .next = Nothing needs doing, unless an early run matters: then save that log as a file of its own.
document-shortened = This document is long, so only its first { $sections } sections, and the first { $characters } characters of each, were kept.
    .next = To quote a later part, copy it into your answer.
secret-not-read = This file may hold passwords or keys, so it was not read.
    .next = If it holds none, give it another name.
content-opaque = This file's content cannot be shown. It is a link, a binary, a secret, too large or missing.
    .next = The commit's list of files gives the reason.
event-unknown = This evidence is not part of the current analysis.
    .next = Go back and choose it from the record again.
brief-invalid = This is not a course brief that LearnTrace can read: { $problem }
    .next = Ask your teacher for the file that LearnTrace's brief form saved.
answers-invalid = This is not a file of answers that LearnTrace can read: { $problem }
    .next = Compare it with `schemas/confirmations.schema.json`.
answer-unknown-candidate = No question in the stored analysis has the id `{ $id }`. No answer was applied.
    .next = Take the ids from `learning-questions.md`.
answer-repeated = The question `{ $id }` is answered twice. No answer was applied.
    .next = Keep one answer for each question.
answer-needs-words = The answer to `{ $id }` is a supplement with no words. No answer was applied.
    .next = Say what really happened in `student_statement`, or confirm it instead.
product-refused = LearnTrace's own checks refused what it wrote, so nothing was exported: { $problem }
    .next = Your answers are safe. Please report this as a fault in LearnTrace.

## The Python LearnTrace.

import-no-archive = Among these files there must be exactly one archive of the Python LearnTrace.
    .next = Pick its `.learntrace/archive-records.json`, together with any confirmation files.
import-invalid = This is not a valid v0 file: { $problem }
    .next = Use the file as the Python LearnTrace wrote it.
import-fingerprint-differs = This archive does not match its fingerprint, so it was changed after it was written.
    .next = Use an unedited copy.
old-archive-loses = The v0 format cannot hold { $events } of the facts (other people's, uncommitted work, picked files), { $candidates } of the candidates with their answers (kinds that v0 lacks), or any excerpts, work segments, added moments, AI episodes, attached answers, goal, reflection or AI-use declaration.
event-imported = Imported fact
imported-origin = This record was imported from an archive of the Python LearnTrace. Its facts are that tool's summaries, and the project was not read again.
imported-count = The archive has { $count } of these, among them:
imported-quote = “{ $summary }”
ask-imported = { $question }
    .title = { $title }
    .basis = The imported archive suggests: “{ $statement }”
why-imported = { $reason }

## Files that went away, and stored work.

project-lost = The project can no longer be read. Access to it was withdrawn, it was changed or moved, or its drive was removed. Nothing was saved, and your earlier answers are as they were.
    .next = Open the folder or zip again.
uncommitted-crashed = Looking for uncommitted work failed twice, so it was left out.
    .next = Commit your work, then open the project again.
questions-crashed = Finding questions failed twice, so this analysis has facts and no questions.
    .next = Add moments of your own, or open the project again and limit it to a subfolder or to dates.
journal-damaged = { $count ->
        [one] One saved entry is damaged. It was left as it is, and the rest was opened.
       *[other] { $count } saved entries are damaged. They were left as they are, and the rest was opened.
    }
    .next = Look over your answers. If you have a workspace file with a sound copy, open it.
workspace-invalid = This is not a LearnTrace workspace file, or it was cut short. Nothing was changed.
    .next = Pick the file whose name begins with `learntrace-workspace`, or another copy of it.
subject-stage = The name of a stage
subject-earlier = A question from another analysis
task-lost = The assistant's task was interrupted.
    .next = Ask again.
draft-invalid = This is not a draft of a narrative: { $problem }
    .next = Follow `narrative-draft.schema.json`.
index-unsound = The map of the code pointed at something that does not exist, so it was dropped.
    .next = This is a fault in LearnTrace. Please report it.
index-lacks = The map of the code has no such file, or no such function or class in it.
    .next = `learntrace outline` lists what it has. Ignored files are not in it.
chat-unmarked = This text does not say who spoke, so it has no turns.
    .next = Begin each turn with `Me:` or `AI:`, or paste it into the page and mark the speakers there.
system-cut = This file holds more routes, requests or queries than are kept, so some are missing.
    .next = If it is generated, name it in `.learntraceignore`.
stack-history-long = The lists of dependencies changed too often to trace when each part of the stack came.
    .next = Nothing else is missing. `git log -S NAME` finds the commit that brought one.
index-manifest-unread = This file could not be parsed, so imports that depend on it may be missing.
    .next = Correct its syntax.
notebook-without-output = This is no notebook with saved output.
    .next = Run its cells, save it as .ipynb, and pick it again. Or paste the output.
