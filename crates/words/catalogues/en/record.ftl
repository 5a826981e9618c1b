## The frame of the record

record-title = Learning record: { $project }
record-preface-working = This is your working version. Click any heading to reword it. Text with a bar beside it is yours, and numbers lead to the evidence. What you have not confirmed stays out of the hand-in.
record-preface-hand-in = Text with a bar beside it is in the student's own words, which the summary also quotes. The rest was read from the project, and numbers lead to its evidence.
record-appendix = Evidence
record-citation = Evidence { $number }
record-colophon = Made with LearnTrace from analysis `{ $snapshot }`. To check the citations against the project, open “For teachers” in LearnTrace.
record-file-name = learning-record
record-labelled = { $label }: { $value }
record-aside = { $text } ({ $aside })

topic-summary = Summary
topic-goal = Goal
topic-stages = Stages of the work
topic-ai-use = Use of AI
topic-decisions = Key decisions
topic-verification = Verification
topic-course-questions = Questions from the course
topic-reflection = Reflection
topic-next-steps = Next steps
topic-limits = Limits of the evidence

field-name = Name
field-student-number = Student number
field-course = Course
field-goal = What I set out to do
    .question = In a sentence or two, what did you set out to build, and for whom or what?
field-built = What I built
    .question = Which parts did you build yourself? Name the main two or three.
field-ai-purpose = What I used AI for
    .question = What did you use AI for in this project?
field-ai-checking = How I checked its output
    .question = How did you check what the AI gave you before you relied on it?
field-ai-unrecorded = Use of AI that left no file
    .question = Did you use any AI tool that left no session file, such as a chat site or code completion? If so, which, and for what?
field-verification = How I checked my work
    .question = No passing test run was found. How did you check that the project works?
field-reflection = What I learnt
    .question = What do you understand now that you did not at the start, and what would you do differently?
field-next-steps = What I would do next
    .question = With another week, what would you do next?

words-not-written = Not recorded.
words-not-stated = Not stated.
question-was = The question was
words-stated-no-log = stated, no log
tag-confirmed = confirmed
tag-supplemented = confirmed with a correction
tag-added = added by the student
tag-candidate = not confirmed yet
excerpt-withheld = The student chose not to share { $count ->
    [one] one excerpt
   *[other] { $count } excerpts
    } here.
quoted-document = From `{ $path }`:
quoted-session = From a session with { $tool }, chosen by the student:
quoted-supplied = From a conversation with { $tool }, supplied by the student and not verifiable:
quoted-course-rule = The course's rule on AI use:

timeline-description = Timeline of the work, { $period }.
timeline-commits = Commits
timeline-segments = AI sessions
timeline-runs = Tests ✕ fail ✓ pass
timeline-moments = Decisions

## Sentences of fact

history-covered = { $commits ->
    [one] This record covers one commit, made on { $period }.
   *[other] This record covers { $commits } commits, not counting merges or copies, made { $days ->
        [one] on { $period }
       *[other] on { $days } days ({ $period })
        }.
    }
history-built = The work includes { $topics }.
history-main-files = The work centres on { $files }.
history-own-files = The student named { $count ->
    [one] one file
   *[other] { $count } files
    } as their own: { $files }.
history-uncommitted = { $count ->
    [one] One file has
   *[other] { $count } files have
    } changes that are not committed yet: { $files }.
history-none = No Git history was recorded, so the order of the work is not known.
history-none-own = None of the student's own commits fall within the chosen scope.
stage-named = Stage { $number }: { $title }
stage-tagged = Stage { $number }: up to `{ $tag }`
stage-built = Stage { $number }: { $topics }
stage-said = Stage { $number }: “{ $subject }”
stage-untitled = Stage { $number }
stage-commits = { $commits ->
    [one] One commit, in { $files }:
   *[other] { $commits } commits, mostly in { $files }, including:
    }
stage-commit = “{ $subject }”
# Only earlier hand-ins have this sentence, and a check must know it.
moments-confirmed = { $count ->
    [one] The student confirms one learning moment, told under “Key decisions”:
   *[other] The student confirms { $count } learning moments, told under “Key decisions”. In brief:
    }
moments-none = No question has been answered yet.
moments-open = The project also suggests these. They are not confirmed.
course-questions-earlier = What follows answers an earlier version of the course's questions.
evidence-earlier = The student wrote this about an earlier state of the project. Its evidence is quoted as it was then, and can no longer be checked.
evidence-lost = The student wrote this about an earlier state of the project, and its evidence was not kept.
evidence-rewritten = That commit was later rewritten as `{ $commit }`.
evidence-reattached = The question was asked about an earlier state of the project. The student has since attached the answer to this:
event-lost = Evidence that is gone
detail-state = State
detail-earlier = No longer in the project; shown as it was when you wrote about it
warning-course-earlier = { $count ->
        [one] One of your answers is to a question
       *[other] { $count } of your answers are to questions
    } that the course's brief no longer asks in those words. The hand-in has them under the old wording, until you move or clear them.
run-passed = A { $framework } run passed { $passed ->
    [one] one test
   *[other] { $passed } tests
    }{ $skipped ->
    [0] {""}
   *[other] , and skipped { $skipped }
    }.
run-passed-uncounted = A { $framework } run passed.
run-failed = In a { $framework } run, { $failed ->
    [one] one test
   *[other] { $failed } tests
    } failed: `{ $tests }`.
run-failed-unnamed = A { $framework } run failed.
run-did-not-run = A { $framework } run stopped before its tests could start.
run-incomplete = A { $framework } run was cut off, so its result is not known.
run-no-tests = A { $framework } run found no tests.
runs-recorded = { $count ->
    [one] One test run is
   *[other] { $count } test runs are
    } on record.
runs-none = No test log was recorded, so this record does not say whether the tests pass.
runs-unfound = No test run was found in the logs that were read, so this record does not say whether the tests pass.
tests-with-source = { $commits ->
    [one] One commit changes
   *[other] { $commits } commits change
    } source code and tests together.
test-commands = The AI sessions ran a test command { $count ->
    [one] once
   *[other] { $count } times
    }{ $errors ->
    [0] {""}
    [one] , and one run ended in an error
   *[other] , and { $errors } runs ended in an error
    }.
notebook-failed = The notebook `{ $path }` was saved with a `{ $error }` in its output.
ai-sessions = { $tool } was used in { $sessions ->
    [one] one recorded session
   *[other] { $sessions } recorded sessions
    } ({ $period }).
ai-sessions-undated = { $tool } was used in { $sessions ->
    [one] one recorded session
   *[other] { $sessions } recorded sessions
    }, with no date.
ai-versions = Version: { $versions }.
ai-models = Model: { $models }.
ai-activity = Its recorded calls: { $reads } to read or search, { $edits } to edit and { $commands } to run a command.
ai-edited = It edited { $files }.
ai-refused = { $count ->
    [one] One call that it proposed was
   *[other] { $count } calls that it proposed were
    } declined.
ai-edits-failed = { $count ->
    [one] One further edit
   *[other] { $count } further edits
    } failed.
ai-agent-commits = In the history, { $count ->
    [one] one commit has
   *[other] { $count } commits have
    } the coding agent { $tool } as author. Git does not show who directed it.
ai-sessions-unread = An AI session was authorised for this project, but this analysis holds none of its events.
ai-no-calls = A session with { $tool } was authorised. It holds no tool call with a result.
ai-trailer = Commit messages name { $tool } as having taken part.
ai-not-recorded = AI collaboration was not recorded: no session was authorised. That says nothing about whether AI was used.
ai-declared-by-student = AI collaboration was not recorded in any session. What this record says of AI comes from the student.
ai-coverage = Only the AI sessions that the student authorised are covered. Their prompts, replies, commands and output were not kept, apart from any excerpt above.
ai-no-policy = The section on AI says how it was used. Whether that meets the course's rule is for the teacher to judge.
limit-authors-chosen = The repository has several authors. The student said which commits are theirs; the others are context only.
limit-authors-undivided = The repository has several authors and none was set apart, so the commits here may be anybody's.
limit-starter = Everything up to commit `{ $commit }` is starter code, and is not counted as the student's.
limit-folder = Only work in `{ $folder }` is covered.
limit-from = Work before { $day } is not covered.
limit-to = Work after { $day } is not covered.
limit-sources = The student chose what was read: { $git ->
    [yes] Git history,
   *[no] no Git history,
    } { $documents ->
    [0] no documents
    [one] one document
   *[other] { $documents } documents
    }, { $logs ->
    [0] no test logs
    [one] one test log
   *[other] { $logs } test logs
    } and { $sessions ->
    [0] no AI session files
    [one] one AI session file
   *[other] { $sessions } AI session files
    }.
limit-encoding = Files that are not UTF-8 were read as `{ $encoding }`.
limit-notices = While reading, LearnTrace skipped, cut short or could not find { $count ->
    [one] one thing
   *[other] { $count } things
}. The student's archive has the details.
limit-no-proof = LearnTrace ran no code. The evidence shows what the files say, not who wrote a line or what they understood.

## Facts, one at a time

event-commit = Commit `{ $commit }`
event-uncommitted = Uncommitted change to `{ $path }`
event-document = Document `{ $path }`
event-notebook-error = Saved error in `{ $path }`
event-file = File `{ $path }`
event-log = Test log `{ $path }`
event-call = { $tool } call `{ $name }`
detail-time = Time
detail-hash = Hash
detail-parents = Parents
detail-whose = Whose
detail-context = Context only: not counted as your work
detail-branch = Branch
detail-other-branch = Not on the current branch
detail-place = Place
detail-in-commit = First committed in
detail-history-only = Later overwritten or deleted; read from Git history
detail-session = Session
detail-files = Files
detail-size = Bytes
detail-not-recorded = not recorded
file-note = { $status }, { $role }
file-renamed-from = renamed from { $path }
status-added = added
status-modified = changed
status-deleted = deleted
status-renamed = renamed
status-type-changed = type changed
role-source = source
role-test = test
role-log = log
role-document = document
role-configuration = configuration
role-generated = generated
role-secret = secret, never read
role-other = other file
opaque-binary = binary
opaque-lfs-pointer = stored in Git LFS
opaque-submodule = submodule
opaque-link = symbolic link
opaque-too-large = too large to read
opaque-missing = missing from the repository
opaque-corrupt = damaged
opaque-undecodable = not UTF-8 text
opaque-secret = may hold secrets
area-staged = staged
area-unstaged = not staged
area-untracked = not tracked by Git
area-conflicted = in conflict
call-summary = { $action }: { $status }
action-read = Read a file
action-edit = Edited a file
action-search = Searched
action-command = Ran a command
action-other = Other tool
category-test = Ran tests
category-build = Ran a build
category-install = Installed packages
category-lint = Ran a linter
category-run = Ran a program
category-git = Ran Git
category-inspect = Inspected files
category-other = Ran a command
call-completed = completed
call-error = ended in an error
call-refused = declined, never ran
call-unknown = result unknown
call-interrupted = interrupted

## The questions

questions-title = Questions about { $project }
questions-preface = Each question is our guess at something that mattered, and only you can say whether it did. Confirm it, correct it, deny it or skip it.
questions-none = The evidence raised no question. You can still add a moment of your own.
questions-more = More questions
questions-gaps = What no file can tell
questions-basis = Why we ask
questions-uncertainty = Uncertainty
questions-decision = Your decision
questions-id = Id
uncertainty-low = low
uncertainty-medium = medium
uncertainty-high = high
decision-open = not answered yet
decision-confirmed = confirmed
decision-supplemented = supplemented
decision-denied = denied
decision-skipped = skipped

## Before sharing

warning-required = The course requires “{ $section }”, and the record has nothing there yet.
warning-course-question = The course asks “{ $question }”, and you have not answered.
warning-unwritten = “{ $section }” has none of your own words yet.
warning-no-name = The cover has no name.
warning-wordless = You confirmed { $count ->
    [one] one moment
   *[other] { $count } moments
    } without a word of explanation.

## Stored data that cannot be used

stored-damaged = The saved data is damaged. It was left as it is.
    .next = Analyse the project again (on the command line, first move this file away), or use another copy. Your answers are kept apart from it.
stored-newer = This was saved by a newer version of LearnTrace. It was left as it is.
    .next = Open it with the latest version.
stored-segments-differ = The saved work segments do not follow from the saved events, so the data was changed after it was written.
    .next = Analyse the project again (on the command line, first move this file away), or use an unedited copy.
stored-fingerprint-differs = The archive does not match its fingerprint, so it was changed after it was written.
    .next = Move this file away and analyse the project again, or use an unedited copy.

## What the contract refuses

contract-uncited = A statement of fact has no citation.
contract-unknown-citation = A citation points to `{ $id }`, which is not in the evidence.
contract-candidate-as-fact = A candidate that the student has not confirmed is told as a fact.
contract-status-differs = A moment's status differs from the student's decision.
contract-denied-as-lesson = Something that the student denied is told as a lesson.
contract-pass-without-log = It says that tests passed, and cites no passing run.
contract-not-the-students-words = Words are given as the student's that the student did not write.
contract-ai-without-evidence = It describes use of AI that no session, commit trailer or statement shows.
contract-private-text = The text holds a secret, a personal detail or a private path.
contract-misquoted = A quotation differs from its document.
warning-undecided = You wrote an answer to { $count ->
        [one] one question
       *[other] { $count } questions
    } without confirming it. Those words stay out of the hand-in.
prose-drafted = The next paragraph is a draft by the model `{ $model }`. It stays out of the hand-in until the student accepts it.
prose-accepted = The next paragraph was worded by the model `{ $model }`, and accepted by the student.
reworded = In the summary and the stages, { $count ->
        [one] one paragraph was
       *[other] { $count } paragraphs were
    } worded by a model and accepted by the student. The citations were checked, which does not prove the sentences.
warning-prose-drafted = { $count ->
        [one] One paragraph that a model drafted is
       *[other] { $count } paragraphs that a model drafted are
    } not accepted, and so not in the hand-in.
warning-prose-lapsed = { $count ->
        [one] One paragraph that you accepted from a model no longer fits
       *[other] { $count } paragraphs that you accepted from a model no longer fit
    } the evidence or your answers. The rules' wording stands there instead.
contract-speaks-for-student = It speaks as the student, or says what they learnt, felt or wrote unaided.
contract-others-work = It cites someone else's work as the student's.
contract-unaccepted = A model's draft has not been accepted, and so cannot be handed in.
record-preface-reworded = Numbers in brackets lead to the evidence at the end. Passages with a bar beside them are the student's own words. The rest is based on the project's files, and a model worded some of the summary and stages.
tag-attached = from a rehearsal
attached-origin = The student chose to attach this answer from a rehearsal of their defence{ $place ->
        [none] { "" }
       *[other] , on `{ $place }`
    }. { $model ->
        [none] LearnTrace's rules worded the question.
       *[other] The model { $model } worded the question.
    } { $feedback ->
        [after] The answer was written after feedback on an earlier one.
       *[before] The answer was written before any feedback on this question.
    }
    .title = Explaining `{ $about }`

## The first page, and what the student supplies

record-folder = Project folder
record-appendix-file-name = evidence
label-built = What was built
label-decisions = The decisions that mattered
label-ai = How AI took part
tests-written = The student's work includes the tests in { $files }.
workflows-written = The student added continuous integration in { $files }.
runs-earlier = No saved test run passed, but the code was changed after the last of them:
ai-no-session = No AI session was authorised. Commits that name an AI tool do not show what it wrote or what was asked of it.
supplied-picture = { $has ->
    [yes] { $caption } (picture supplied by the student)
   *[no] Picture supplied by the student
}
supplied-output = { $has ->
    [yes] { $caption } (output supplied by the student)
   *[no] Output supplied by the student
}
supplied-did = What I tried by hand (supplied by the student)
supplied-saw = What I saw
limit-unwritten = Not recorded: { $sections }.
limit-left-out = The student left out: { $sections }.
limit-ai-unstated = The student has not stated both what AI was used for and how its output was checked.
limit-supplied = Whatever is marked as supplied by the student cannot be verified against the project.
limit-appendix-apart = The evidence that the numbers refer to is in a file of its own.
warning-required-left-out = The course requires “{ $section }”, and you have left it out.
warning-few = { $count ->
    [one] One more answer
   *[other] { $count } more answers
    } would make a fuller record.
