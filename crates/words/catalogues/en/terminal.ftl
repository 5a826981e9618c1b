## The command line.

terminal-scope = In { $project }, LearnTrace will read:
terminal-scope-git = - Git history, uncommitted changes and earlier versions of test logs
terminal-scope-documents = - Documents ({ $count })
terminal-scope-logs = - Test logs ({ $count })
terminal-scope-own = - Source files, as your own work ({ $count }; choose with `--own-file`)
terminal-scope-metadata = - AI sessions, metadata only ({ $count })
terminal-scope-full = - AI sessions, full read ({ $count })
terminal-scope-unused = Not read unless you name them with `--session` ({ $count }):
terminal-scope-new = New since the last run, and not read unless you name them with `--document` or `--test-log` ({ $count }):
terminal-scope-options = Options in force ({ $count }):
terminal-new = (new)
terminal-remembered = The choices of the last run still hold. `--afresh` forgets them.
terminal-undecoded = { $count ->
        [one] One source file is
       *[other] { $count } source files are
    } not UTF-8. In each encoding, `{ $path }` reads like this:
terminal-ask-encoding = Type the encoding that reads right, or nothing to leave these files out:
terminal-undecoded-skipped = No question can come from { $count ->
        [one] the source file that is
       *[other] the { $count } source files that are
    } not UTF-8.
    .next = Run again with `--encoding` and the name that reads right above.
terminal-choices-damaged = The options of the last run cannot be read. Nothing was changed.
    .next = Run with `--afresh`, and give the options again.
terminal-ask = Go on? [y/N]
terminal-written = Written:
terminal-save-log = No test run was recorded. This line saves one: `{ $command }`
terminal-next = { $count ->
        [0] Share the record, and keep the archive to yourself.
        [one] One question is open. Answer it with `--confirmations FILE`. Share the record, and keep the archive to yourself.
       *[other] { $count } questions are open. Answer those that matter with `--confirmations FILE`. Share the record, and keep the archive to yourself.
    }

terminal-declined = Nothing was read or written.
    .next = Answer `y`, or pass `--yes`, to go on.
terminal-unopened = This could not be opened: { $problem }.
    .next = Check the path. A project is a folder or a zip; anything else is a single file.
terminal-unwritten = This could not be written: { $problem }.
    .next = Choose another folder with `--out`.
terminal-not-ours = A file of this name is already there, and LearnTrace did not write it, or it was edited since. Nothing was changed.
    .next = Rename it, or choose another folder with `--out`.
terminal-not-source = This is not one of the project's source files.
    .next = Give its path from the top of the project, as in `src/main.py`.
terminal-nothing-stored = No analysis is stored here, so there is nothing to answer.
    .next = Run once without `--confirmations`, and with the same `--out`.
terminal-v0-loses = The v0 archive has no excerpts, goal, reflection or AI-use declaration, and only five kinds of candidate. Its `warnings` count what was left out.
terminal-busy = Another run of LearnTrace is writing here, or has just done so. This run changed nothing.
    .next = Wait for it to end, then run this again.
terminal-other-project = This folder holds the record and answers of another project. Nothing was changed.
    .next = Choose another folder with `--out`.
terminal-needs-approval = Ask the student. If they agree, run it again with `--approved`.
terminal-draft-refused = The draft was refused, and nothing was written.
    .next = Correct what `faults` lists, once. If it fails again, keep the rules' wording.
terminal-no-draft = There is no such paragraph of a model's.
    .next = `learntrace narrative DIR show` lists the places and their states.
terminal-skill-differs = A different file is already there, and was left alone.
    .next = Add `--force` to replace it.
terminal-not-skippable = `--skip` had no effect: this is not a document or test log of the project, or an authorised session.
    .next = `learntrace discover` lists them. To leave out code, use `--folder`.
terminal-starter-proposed = The commits up to { $commit } look like starter code: someone else made them, and your work on them is not committed. If they are yours, run again with `--afresh --author NAME`.
