## Questions. `.title` names the moment in the record, and `.basis` says what was
## observed. `.prompt` is the question as it stands below its basis, where that already quotes the code.

ask-fixed = { topic-opening }The test `{ $test }` failed, and commit { $commit } changes `{ $function }`, which it exercises. What was the failure telling you, and how did you decide what to change?
    .prompt = What was the failure telling you, and how did you decide what to change?
    .title = A failing test of `{ $function }`
    .basis = A log shows `{ $test }` failing. Commit { $commit } changes `{ $function }` in `{ $file }`. { $passed ->
        [yes] In another run it passes.
       *[no] No later run shows that this test passes.
    }
ask-test-changed = { topic-opening }The test `{ $test }` failed, and commit { $commit } changes that test itself. How did you decide that the test needed to change?
    .prompt = How did you decide that the test needed to change?
    .title = Changing the test `{ $test }`
    .basis = A log shows `{ $test }` failing. Commit { $commit } changes that test in `{ $file }`. { $passed ->
        [yes] In another run it passes.
       *[no] No later run shows that this test passes.
    }
ask-failed-then-passed = { topic-opening }The test `{ $test }` failed in one run, and a later run passed. What was wrong, and what changed in between?
    .prompt = What was wrong, and what changed in between?
    .title = `{ $test }`, from failing to passing
    .basis = One run shows `{ $test }` failing, and a later run passes.
ask-condition = { topic-opening }In `{ $function }` you changed the condition `{ $before }` to `{ $after }`. Which case do the two treat differently, and how did you come across it?
    .prompt = Which case do the two treat differently, and how did you come across it?
    .title = Rethinking a case in `{ $function }`
    .basis = Commit { $commit } changes `{ $before }` to `{ $after }` in `{ $file }`.
ask-bound = { topic-opening }In `{ $function }`, `{ $before }` became `{ $after }`. What happens right at that boundary, and how did you check it?
    .prompt = What happens right at that boundary, and how did you check it?
    .title = Getting the boundary right in `{ $function }`
    .basis = Commit { $commit } changes `{ $before }` to `{ $after }` in `{ $file }`.
ask-loop = { topic-opening }You changed a loop in `{ $function }` from `{ $before }` to `{ $after }`. Why, and how did you check that it now covers what it should?
    .prompt = Why, and how did you check that it now covers what it should?
    .title = Reworking the loop in `{ $function }`
    .basis = Commit { $commit } changes the loop `{ $before }` to `{ $after }` in `{ $file }`.
ask-clause-added = { topic-opening }You added `{ $clause }` to a condition in `{ $function }`. Which situation is it there for, and how did you find out that it was needed?
    .prompt = Which situation is it there for, and how did you find out that it was needed?
    .title = Covering another case in `{ $function }`
    .basis = Commit { $commit } adds `{ $clause }` to a condition in `{ $file }`.
ask-clause-dropped = { topic-opening }You took `{ $clause }` out of a condition in `{ $function }`. Why, and how did you check what that changes?
    .prompt = Why, and how did you check what that changes?
    .title = Dropping a check from `{ $function }`
    .basis = Commit { $commit } removes `{ $clause }` from a condition in `{ $file }`.
ask-case-added = { topic-opening }You added a check for `{ $condition }` to `{ $function }`. When does that case come up, and what happened there before?
    .prompt = When does that case come up, and what happened there before?
    .title = A new case in `{ $function }`
    .basis = Commit { $commit } adds a branch for `{ $condition }` in `{ $file }`.
ask-calculation = { topic-opening }In `{ $function }` you changed `{ $before }` to `{ $after }`. How did you arrive at the new expression, and what did you check it with?
    .prompt = How did you arrive at the new expression, and what did you check it with?
    .title = An expression in `{ $function }`
    .basis = Commit { $commit } changes `{ $before }` to `{ $after }` in `{ $file }`.
ask-escaping = { topic-opening }In `{ $function }` you changed `{ $before }` to `{ $after }`. Which characters or input is this about, and how did you check the result?
    .prompt = Which characters or input is this about, and how did you check the result?
    .title = Special characters in `{ $function }`
    .basis = Commit { $commit } changes `{ $before }` to `{ $after }` in `{ $file }`.
ask-escape-added = { topic-opening }You added `{ $after }` to `{ $function }`. What could get through without it, and how did you check the result?
    .prompt = What could get through without it, and how did you check the result?
    .title = Escaping in `{ $function }`
    .basis = Commit { $commit } adds `{ $after }` in `{ $file }`.
ask-query = { topic-opening }You changed a query in `{ $function }` from `{ $before }` to `{ $after }`. Why, and how did you check what it now does?
    .prompt = Why, and how did you check what it now does?
    .title = Changing the query in `{ $function }`
    .basis = Commit { $commit } changes the query `{ $before }` to `{ $after }` in `{ $file }`.
ask-handler-added = { topic-opening }You added error handling to `{ $function }`. What can go wrong there, and why handle it in this way?
    .prompt = What can go wrong there, and why handle it in this way?
    .title = Error handling in `{ $function }`
    .basis = Commit { $commit } adds an error handler around existing code in `{ $file }`.
ask-handler-changed = { topic-opening }`{ $function }` used to catch `{ $before }` and now catches `{ $after }`. Why did you change which errors it handles?
    .title = The errors that `{ $function }` catches
    .basis = Commit { $commit } changes a handler from `{ $before }` to `{ $after }` in `{ $file }`.
ask-removed = { topic-opening }You took the logic around `{ $condition }` out of `{ $function }`, having written it in commit { $earlier }. What made you drop it?
    .title = Logic taken out of `{ $function }`
    .basis = Commit { $commit } removes logic that commit { $earlier } wrote in `{ $file }`.
ask-function-removed = { topic-opening }You wrote `{ $function }` in commit { $earlier } and later removed it. What was it for, and why did you let it go?
    .title = Removing `{ $function }`
    .basis = Commit { $commit } removes `{ $function }`, which commit { $earlier } wrote, in `{ $file }`.
ask-restored = { topic-opening }In `{ $function }` you tried `{ $before }`, then went back to `{ $after }`. What did you find out in between?
    .prompt = What did you find out in between?
    .title = Going back in `{ $function }`
    .basis = Commit { $commit } restores `{ $after }`, which commit { $earlier } had replaced, in `{ $file }`.
ask-rewritten = { topic-opening }You rewrote most of `{ $function }` in commit { $commit }. How does the new approach differ from the old, and why did you switch?
    .title = Rewriting `{ $function }`
    .basis = Commit { $commit } replaces most of `{ $function }` in `{ $file }`.
ask-swapped = { topic-opening }`{ $function }` moved from `{ $before }` to `{ $after }`. Why did you switch, and what did you have to check afterwards?
    .prompt = Why did you switch, and what did you have to check afterwards?
    .title = From `{ $before }` to `{ $after }`
    .basis = Commit { $commit } uses `{ $after }` in place of `{ $before }` in `{ $file }`.
ask-limit = { topic-opening }In `{ $function }` you changed `{ $before }` to `{ $after }`. How did you settle on the new value?
    .prompt = How did you settle on the new value?
    .title = Choosing the limit in `{ $function }`
    .basis = Commit { $commit } changes `{ $before }` to `{ $after }` in `{ $file }`.
ask-validation = { topic-opening }`{ $function }` now raises an error when `{ $condition }`. What led you to rule that out, and how did you check it?
    .prompt = What led you to rule that out, and how did you check it?
    .title = Validation in `{ $function }`
    .basis = Commit { $commit } adds an error for `{ $condition }` in `{ $file }`.
ask-requirement = { topic-opening }In `{ $file }` you changed “{ $before }” to “{ $after }”. Why did the requirement change, and what did that mean for the code?
    .prompt = Why did the requirement change, and what did that mean for the code?
    .title = A changed requirement in `{ $file }`
    .basis = Commit { $commit } changes “{ $before }” to “{ $after }” in `{ $file }`.
ask-suggestion-differs = { topic-opening }{ $host } proposed lines for `{ $file }` that are not all in your next commit, { $commit }. Did you change or leave out the suggestion, and if so, why?
    .prompt = Did you change or leave out the suggestion, and if so, why?
    .title = A suggestion for `{ $file }`
    .basis = Commit { $commit } lacks { $suggested ->
        [one] the line
       *[other] { $missing } of the { $suggested } lines
    } that { $host } proposed for `{ $file }`.
ask-session-fix = { topic-opening }In a { $host } session a test command failed, { $files } changed, and then a test command passed. What was going wrong, and how did you judge the change?
    .prompt = What was going wrong, and how did you judge the change?
    .title = From failing to passing tests: { $files }
    .basis = The session records { $failures ->
        [one] a failing test command
       *[other] { $failures } failing test commands
    }, edits to { $files }, and then a passing test command.
ask-follow-up = { topic-opening }You went back to `{ $file }` with { $host } for { $turns } turns in a row. What were you working towards, and how did you decide when to stop?
    .prompt = What were you working towards, and how did you decide when to stop?
    .title = { $turns } turns on `{ $file }`
    .basis = One { $host } session edits `{ $file }` after each of { $turns } consecutive prompts.

ask-agent-rule = You added “{ $rule }” to `{ $file }`, the instructions for your coding agent. What had you seen that made you write that rule, and how did you check that the agent then kept to it?
    .prompt = What had you seen that made you write that rule, and how did you check that the agent then kept to it?
    .title = A rule for the agent in `{ $file }`
    .basis = A commit adds “{ $rule }” to `{ $file }`, which holds instructions for a coding agent.
ask-agent-rules = You revised `{ $file }`, the instructions for your coding agent, in “{ $subject }”. What was the agent getting wrong or missing, and did the change help?
    .prompt = What was the agent getting wrong or missing, and did the change help?
    .title = Revising `{ $file }`
    .basis = The commit “{ $subject }” revises `{ $file }`, which holds instructions for a coding agent.
why-agent-rules = The file is one that coding agents read. It does not show whether one was used, or for what.
why-topic-tool = A commit names the tool. That does not show which lines it wrote, or what you asked of it.

## Why a candidate is as uncertain as it is.

why-diff-only = The code shows what changed, but not why, nor whether it mattered to you.
why-message-says-fix = The commit's own message calls it a fix.
why-first-commit = This is the first commit, which may hold code that came with the assignment.
why-picked-file = No history shows when or how this was written.
why-uncommitted = This code is not committed, so no history shows when or how it was written.
why-order-known = History or recorded times put the change after the failure. That does not show that it was the fix.
why-order-unknown = Neither history nor a recorded time says which came first, so the change may be older than the failure.
why-no-pass = No log shows this test passing afterwards.
why-pass-unnamed = The passing run does not list its tests by name.
why-no-change-seen = No change to the code is recorded between the two runs.
why-lines-prove-nothing = Different lines do not prove that you changed them: another tool or a later step may have.
why-session-order = The session itself gives the order.
why-tests-unnamed = Command lines and their output are not kept, so the two commands may have run different tests.
why-prompts-unread = The prompts are not kept, so the turns may have been about different things in the same file.

## Notices.

questions-history-cut = The history is too large to search whole, so your { $count } oldest commits gave no questions. They are still listed as facts.
    .next = Limit the scope to a folder or to dates, or add a moment of your own from one of them.
questions-code-cut = There is too much code to read whole, so some of your files gave no topics ({ $count }, such as `{ $example }`).
    .next = Limit the scope to the folder that holds your main work.
questions-commit-cut = Commit { $commit } is so large that only a part of it was searched for questions.
    .next = Limit the scope to the folder that holds your own work.
questions-failures-cut = More than { $limit } different tests failed. Only that many were followed up.
    .next = Add a moment of your own for a failure that mattered.
questions-files-too-large = Source files over 1 MiB gave no questions ({ $count }, such as { $examples }).
    .next = Add a moment of your own if one of them is your work.
questions-files-unread = Some versions of source files are missing, damaged or not text, and gave no questions ({ $count }, such as { $examples }).
    .next = Run `git fsck` to see what is missing, or clone the project again.
ask-proposed = { $question }
    .title = Proposed by a model: { $title }
    .basis = A model, `{ $model }`, chose this evidence and wrote the title and the question.
reason-proposed = A model proposed this, and no rule found it. Only the existence of its evidence was checked.
ask-lost = (The wording of this question was not kept.)
    .title = An earlier answer
    .basis = Neither the question nor its evidence is stored any longer.
why-lost = Only your words are left.

## No rule asks these. Stored snapshots and answers still hold them.

ask-built-recursion = `{ $function }` calls itself. What makes the recursion stop, and how did you check it on a deeper case?
    .title = How `{ $function }` works
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
ask-built-loop = A loop in `{ $function }` runs while `{ $condition }`. Why that condition, and how did you check that it stops in the right place?
    .title = How `{ $function }` works
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
ask-built-case = `{ $function }` branches on `{ $condition }`. What does that case mean in your program, and what would happen without the check?
    .title = How `{ $function }` works
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
ask-built-steps = `{ $function }` loops over `{ $steps }`. What does each round achieve, and which inputs did you try it on?
    .title = How `{ $function }` works
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
ask-built-handler = `{ $function }` catches `{ $error }`. When can that happen, and why did you handle it there?
    .title = How `{ $function }` works
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
ask-test-with-change = You added the test `{ $function }` together with your work on `{ $tested }`. Why did you choose this case, and what mistake would it catch?
    .prompt = Why did you choose this case, and what mistake would it catch?
    .title = Testing `{ $tested }`
    .basis = Commit { $commit } adds the test `{ $function }` to `{ $file }` and changes `{ $tested }`, which it calls.
ask-test-added = What would have to go wrong for your test `{ $function }` to fail, and why did you think that worth testing?
    .title = The test `{ $function }`
    .basis = { $commit ->
        [none] `{ $file }`, which the student picked as their own, holds `{ $function }`.
        [uncommitted] `{ $file }` holds `{ $function }`, which is not committed yet.
       *[other] Commit { $commit } adds `{ $function }` in `{ $file }`.
    }
