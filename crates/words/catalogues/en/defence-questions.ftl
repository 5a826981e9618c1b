## What an examiner asks. Each wording asks for every point of its rubric.

viva-refusal = `{ $function }` refuses to go on when `{ $condition }`. When does that really happen, what would go wrong without the check, and what does the caller get?
viva-handler = `{ $function }` catches { $manner ->
        [narrow] `{ $error }`
       *[broad] any error
    } on line { $line }. What in the guarded block can fail, what does the program do after it has, and is that the right range of errors to catch?
viva-recursion = `{ $function }` calls itself on line { $line }. What makes it stop, how does each call get closer to that, and what input would take it deepest?
viva-loop = { $manner ->
        [endless] The loop on line { $line } of `{ $function }` has no condition of its own.
       *[condition] `{ $function }` loops on `{ $condition }`.
    } What does one round do, how can you be sure that it ends, and what is true once it has?
viva-search = The loop in `{ $function }` stops early when `{ $condition }`. What happens if nothing matches, or if several do, and how much work is the worst case?
viva-nested = `{ $function }` loops over `{ $inner }` inside its loop over `{ $outer }`. What is it working out, how does its time grow with the input, and how else could you have done it?
viva-boundary = `{ $function }` tests `{ $comparison }`. What happens exactly on the boundary, what depends on the result, and how did you check that case?
viva-branch = `{ $function }` branches on `{ $condition }`. { $manner ->
        [one] What situation is that
       *[several] What is each part of that for
    }, what happens when it holds, and what happens when it does not?
viva-state = `{ $function }` changes both `{ $first }` and `{ $second }`. How do the two changes relate, what else relies on them, and what happens if it is called twice?
viva-lock = `{ $function }` takes a lock with `{ $lock }`. What does the lock protect, what exactly could go wrong without it, and is it released on every way out?
viva-spawn = `{ $function }` starts concurrent work with `{ $start }`. In what order do things then happen, what data is shared, and what becomes of an error in that work?
viva-access = `{ $function }` { $manner ->
        [database] uses the database
        [network] makes a network request
       *[file] reads or writes a file
    } with `{ $call }`. What happens when that fails, where does its input come from, and what do you do with the result?
viva-contract = `{ $function }` is called from at least { $count } places. What can a caller count on, who would be affected if that changed, and how would you find out?
viva-design = Walk me through `{ $function }`. What are its steps, what other way did you consider, and how do you know that it works?
viva-rework = Lines of `{ $function }` come from { $count } of your commits. How does it work now, what did you have to change along the way, and how do you know that it is right this time?
viva-failure = The test `{ $test }` failed with { $manner ->
        [test] this version of it
       *[code] this version of `{ $function }`
    }, before commit { $commit }. Why did it fail, how does the failure show that, and what has to change?
viva-change = Before commit { $commit }, `{ $function }` had `{ $before }`. Why did that have to change, in which case did it matter, and what should it be?
viva-claim-code = Your résumé says “{ $part }”. Take me through how `{ $function }` does that. Why this way, and how do you know that it works?
viva-claim-measured = Your résumé says “{ $part }”. Compared with what, how did you measure it, and what in `{ $function }` brings it about?
viva-claim-test = Your résumé says “{ $part }”. Take `{ $function }`: what does it check, what mistake would make it fail, and what do your tests leave out?
viva-claim-log = Your résumé says “{ $part }”. What does this log show of that, what does it not show, and how was it produced?
viva-claim-topic = Your résumé says “{ $part }”. Take me through these lines of `{ $file }`. What exactly did you do, and why this way?
viva-claim-result = Your résumé says “{ $part }”. Look at this passage of `{ $file }`: how did you measure it, and compared with what?
viva-claim-figure = Your résumé says “{ $part }”, and no evidence of that figure was found in the project. Compared with what, how did you measure it, and what could you show me?
viva-claim-unbacked = Your résumé says “{ $part }”, and no evidence of that was found in the project. What exactly did you do, and what could you show me?

## Why a spot was chosen. `.teacher` is for the sheet.

picked-moment = You confirmed a learning moment here.
    .teacher = The record has a moment about this.
picked-called = It is called from at least { $count } places.
    .teacher = It is called from at least { $count } places.
picked-reworked = Its lines come from { $count } of your commits.
    .teacher = Its lines come from { $count } commits.
picked-shared = This function also has lines from commits that are not yours. Be ready to say which part you wrote.
    .teacher = This function also has lines from outside the chosen author's commits.
picked-others = This is outside what you marked as your own work.
    .teacher = This is outside the chosen author's commits.
picked-fix = It comes from a fix in your history.
    .teacher = It comes from a fix in the history.
picked-claim = This code backs your claim.
    .teacher = This code backs the claim.
