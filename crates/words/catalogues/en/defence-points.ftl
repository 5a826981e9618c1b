## The points of a rubric. A message is what a good answer holds; `.aspect` names it and gives nothing
## away; `.probe` is its follow-up; `.lesson` explains it; `.again` is the retry.

point-trigger = A concrete input or state that makes `{ $condition }` true, and how it could arise in real use.
    .aspect = When it happens
    .probe = Give me actual values that make `{ $condition }` true. Who or what could supply them?
    .lesson = Take `{ $condition }` on line { $line } one name at a time, and follow each back to where it gets its value: an argument, a field or an earlier call. The case is whatever has to be true there. Reading the condition aloud is not yet an example.
    .again = Describe two calls of `{ $function }` that differ as little as possible, one that line { $line } stops and one that it lets through.
point-protects = The check keeps that case away from what follows, such as `{ $next }`, and a good answer says what would go wrong there without it.
    .aspect = What the check protects
    .probe = Suppose that the check is deleted and the bad case comes in. Which line is the first to go wrong, and how?
    .lesson = A guard lets the rest of a function assume something. Cover it with your hand and carry the bad case on to `{ $next }` on line { $line }. It may crash there or, worse, go on with a wrong value.
    .again = Could the check be moved to the end of `{ $function }`? Say what would already have happened by then.
point-refusal = { $manner ->
        [throw] `{ $action }` ends the call with an exception, so the caller gets no result and has to catch it or fail too.
        [reply] `{ $action }` ends the call with an error status, which whoever sent the request has to look at.
        [panic] `{ $action }` aborts, so the caller does not go on as usual.
       *[return] `{ $action }` reports the failure as a value, which is noticed only if something checks it.
    } { $count ->
        [0] { "" }
       *[other] It is called from `{ $callers }`.
    }
    .aspect = What the caller gets
    .probe = Stand in the caller's place when line { $line } runs. What arrives there, and what does the user see in the end?
    .lesson = { $manner ->
        [throw] An exception skips the rest of each function until a handler takes it.
        [panic] A panic does not return to the next line of its caller.
       *[return] A returned failure stops nothing by itself: a caller that does not look at it simply goes on.
    } Start from `{ $action }` on line { $line } and go up through the callers until you find the code that deals with it.
    .again = Someone adds a new call to `{ $function }` and forgets this case. What will they see the first time that it comes up?

point-source = Which step can fail, and a real cause. Among the guarded calls: `{ $calls }`.
    .aspect = What can fail
    .probe = Pick one call in the block that starts on line { $line }. What would you do to make it fail on purpose?
    .lesson = Go through the block from line { $line } and ask of each call what it needs from outside: valid input, a file, a connection. Start with `{ $calls }`. Once one fails, the lines after it in the block do not run.
    .again = The block fails halfway. Which of its steps have already taken effect, and which never will?
point-recovery = { $manner ->
        [throw] The handler on line { $line } raises an error again with `{ $action }`, so the failure still reaches the caller.
        [return] The handler on line { $line } leaves with `{ $action }`, so no exception reaches the caller.
        [jump] The handler on line { $line } ends with `{ $action }`, so the rest of this round is skipped, and no exception reaches the caller.
        [depends] It depends on a test in the handler: one path runs `{ $action }`. A good answer follows each path to the caller.
        [log] The handler on line { $line } only prints or logs. The rest of the `try` block is skipped, and the code after it runs.
        [swallow] The handler on line { $line } does nothing. The rest of the `try` block is skipped, and the code after it runs.
       *[other] The handler on line { $line } runs `{ $action }`, and the program then goes on after the block.
    }
    .aspect = What happens after the failure
    .probe = The handler on line { $line } has just been entered. What runs next, and can the caller tell that anything went wrong?
    .lesson = Catching an error ends it, unless the handler raises another. { $manner ->
        [throw] The one on line { $line } does, so look for the next handler up.
        [depends] The one on line { $line } has more than one path, so follow each.
        [jump] The one on line { $line } leaves the round instead, so ask what that round has left half done.
        [return] The one on line { $line } returns instead, so that value is the only sign of trouble.
       *[other] The one on line { $line } does not, so the code after the block runs with whatever was left unfinished.
    }
    .again = A user reports that this feature “sometimes does not work”. If this handler is the reason, what would they have seen, and what would you have to go on?
point-breadth = { $manner ->
        [narrow] Only `{ $error }` is caught, since that is the failure that the code can deal with. Any other still goes up to the caller.
        [rethrown] The handler is entered for any error, and can raise one again. What it raises is not hidden from the caller.
       *[broad] It catches nearly everything, programming mistakes included, so a good answer says why that is acceptable here or what it should be narrowed to.
    }
    .aspect = Why catch this
    .probe = Suppose that the guarded block has a plain bug, such as using a missing value. Does line { $line } catch that, and should it?
    .lesson = A handler should catch what it can do something about. { $manner ->
        [narrow] Line { $line } names `{ $error }`, so other failures pass it by and stay visible.
        [rethrown] The one on line { $line } can pass the failure on, so see what it does first and what it raises.
       *[broad] Line { $line } treats an expected failure and a bug alike, which can hide the bug.
    }
    .again = Name one failure that this handler ought to deal with and one that it ought not to. What does it do with each?

point-base = { $manner ->
        [returns] It returns without calling itself when `{ $condition }`.
        [loop] This call is inside the loop on `{ $condition }`, so it is not made where that loop has nothing to do.
       *[branch] Whether this call is made depends on `{ $condition }`. A good answer names a case in which the function makes no further call.
    }
    .aspect = Where it stops
    .probe = What is the smallest input to `{ $function }`, and which lines run for it?
    .lesson = Every recursion needs a path with no further call. Start from `{ $condition }` on line { $line } to find it. Trace the smallest input first, and then the next larger one.
    .again = If line { $line } were wrong and always led to another call, what would you see when you ran it?
point-smaller = What `{ $call }` passes or changes that brings the next call nearer to the end, and why that cannot go round in a circle.
    .aspect = How it gets closer
    .probe = Compare what `{ $function }` was given with what it passes on line { $line }. What has become smaller?
    .lesson = Having a way to stop is not enough: each call has to get nearer to it. In `{ $call }`, find what shrinks, such as a number, the rest of the input or the part of a tree that is left. If the data can lead back to itself, something has to remember what was visited.
    .again = Is there any input for which line { $line } would be reached for ever? Say what it is, or why there is none.
point-depth = Each unfinished call holds a stack frame, so the depth follows the longest chain in the input, and a long enough one overflows the stack.
    .aspect = How deep it goes
    .probe = How many calls of `{ $function }` can be unfinished at once, and what limits that?
    .lesson = The call on line { $line } has to return before its caller can, so the calls pile up. The height of the pile is the longest chain in the input, which need not be its size.
    .again = Describe two inputs of the same size, one that keeps `{ $function }` shallow and one that takes it deep.

point-ending = { $manner ->
        [endless] The loop is left when `{ $condition }`, so that holds afterwards, unless it was left another way.
       *[condition] Unless it is left early, the loop ends when `{ $condition }` no longer holds, and the code after it relies on that.
    }
    .aspect = What holds at the end
    .probe = The loop has just finished. What do you know for certain about the values on line { $line }?
    .lesson = How a loop is left tells you what is true after it. { $manner ->
        [endless] Here the way out is `{ $condition }` on line { $line }.
       *[condition] Here that is the opposite of `{ $condition }` on line { $line }.
    } Check any other way out in the same manner.
    .again = What happens if the loop's work is already done before its first round?
point-progress = { $manner ->
        [seen] What the loop tests is changed by `{ $actions }`. A good answer says what that does to the number of rounds, and whether the end is certain.
       *[unseen] What changes the outcome of `{ $actions }` between rounds, be it a call, a step in the loop's head or something outside, and whether that is sure to happen.
    }
    .aspect = Why it ends
    .probe = What is different from one round to the next, and could there be a round in which it is not?
    .lesson = A loop ends only if something moves it towards its exit. { $manner ->
        [seen] Look at `{ $actions }` from line { $line }, and see whether every path through the body does such a thing.
       *[unseen] Nothing in the body changes `{ $actions }` on line { $line } directly, so find the call, the step or the outside event that does.
    }
    .again = What one-line mistake would make this loop run for ever, and why?
point-round = What one round achieves, in terms of the problem and not of the syntax. `{ $action }` is part of it.
    .aspect = What one round does
    .probe = Take a tiny input. What does line { $line } do in the first round, and in the second?
    .lesson = Explain a loop by what is true after each round. Write down the variables of `{ $action }` on line { $line } for two or three rounds, and then say in one sentence what has been built up so far.
    .again = If the loop were stopped halfway, what would be finished and what would not?
point-first-match = The first item for which `{ $condition }` holds wins. `{ $action }` ends the loop, so later ones are never looked at. A good answer says whether their order matters.
    .aspect = Several matches
    .probe = Two items satisfy line { $line }. Which one counts, and is that the one you want?
    .lesson = `{ $action }` leaves the loop at once. That is right if there can be only one match, or if the order puts the best first. Find what guarantees either for `{ $condition }`.
    .again = If the items came in the opposite order, could `{ $function }` give a different result?
point-no-match = { $manner ->
        [next] The loop runs to its end and the code goes on to `{ $next }`. A good answer says what that means for the caller.
       *[end] The loop runs to its end and nothing follows it here. A good answer says what that means for the caller.
    }
    .aspect = No match
    .probe = The collection is empty. What exactly does `{ $function }` do?
    .lesson = A search has two ways out, and “not found” is the one that gets forgotten. Follow the path on which the test never holds, down to line { $line }, and see whether it can be told from success.
    .again = How can the code that comes afterwards tell “found” from “not found”?
point-cost = { $depth ->
        [1] In the worst case the loop at line { $line } runs to its end. A good answer says how many rounds that is, and what each costs.
       *[other] The loops at line { $line } are nested, so the innermost work runs once for each combination, or for each inner item of each outer one. A good answer names what they range over.
    }
    .aspect = How the work grows
    .probe = If the input were ten times as large, about how much longer would this take, and why?
    .lesson = Count how often the innermost line runs, starting from the loop on line { $line }, and remember that a call or a look-up in a list can be a loop too. Then say how large the input really gets in your project.
    .again = Which input makes these lines do the most work, and roughly how many steps is that?

point-edge = When `{ $left }` equals `{ $right }`, `{ $comparison }` is { $manner ->
        [holds] true
       *[fails] false
    }. A good answer says whether that is the right side for the boundary to fall on.
    .aspect = Exactly on the boundary
    .probe = Let `{ $left }` be exactly `{ $right }`. Which way does line { $line } go, and should it?
    .lesson = `{ $comparison }` { $manner ->
        [holds] includes
       *[fails] leaves out
    } the case in which both sides are equal. Try three values: just below, equal and just above. Then compare the middle one with what the requirement says.
    .again = If line { $line } treated equal values the other way, for which input would `{ $function }` behave differently, and how?
point-consequence = When `{ $condition }` holds, the code runs `{ $action }`. A good answer says what that does for the program.
    .aspect = What depends on it
    .probe = The condition has just turned out true. What does line { $line } do, and who notices?
    .lesson = A condition matters through what it switches on. Here that is `{ $action }` on line { $line }. Follow its effect to something that a user or a caller can see.
    .again = If line { $line } never ran, what would be the first sign of it?
point-cases = { $manner ->
        [all] Every part has to hold: `{ $clauses }`. A good answer gives the case that each one rules out.
        [any] Any one part is enough: `{ $clauses }`. A good answer gives the case that each one lets in.
        [mixed] How `{ $clauses }` group, with “and” binding before “or”, and the case that each one is for.
       *[one] What `{ $clauses }` means in the program's own terms, with an example.
    }
    .aspect = What the condition means
    .probe = Give me one real situation that makes line { $line } true, and one that makes it false.
    .lesson = Put line { $line } into words that a user would understand. Where it has several parts, drop them one at a time and look for a case that then goes the wrong way. Their order matters too, since evaluation stops once the result is known.
    .again = What is the smallest change to line { $line } that would be a bug, and which case would show it?
point-otherwise = { $manner ->
        [test] Otherwise the next thing tested is `{ $next }`. A good answer says where the remaining cases end up.
        [next] Otherwise the code goes on with `{ $next }`. A good answer says why that suits all the remaining cases.
       *[end] Otherwise that work is skipped, and nothing here takes its place. A good answer says why that is right.
    }
    .aspect = The other path
    .probe = Now let the condition be false. Which line runs next, and with what result?
    .lesson = The other path takes every case that the condition does not name, including those that nobody thought of. List them, and walk each one to line { $line }.
    .again = Name an unusual case that ends up on the other path. Is it handled correctly there?

point-together = What `{ $first }` and `{ $second }` are each for, whether they have to agree, and what would be wrong if only one ran.
    .aspect = How the two relate
    .probe = Suppose that line { $line } were skipped and the rest ran. What would be wrong afterwards?
    .lesson = When two pieces of state change together, there is usually a rule that links them. Write it as one sentence that is true before `{ $first }` and again after `{ $second }`. In between it is false, which is why a failure there is dangerous.
    .again = What check could you write that is always true between calls, and would fail if one of the two changes were lost?
point-readers = `{ $name }` outlives the call. { $count ->
        [0] A good answer names the code that reads it later, and what that assumes.
       *[other] In this file that name is also used in `{ $readers }`, and a good answer says what such code assumes.
    }
    .aspect = What relies on it
    .probe = `{ $function }` has returned. Who looks at `{ $name }` next, and what for?
    .lesson = A change to `{ $name }` on line { $line } is a message to whatever reads it later. Search the project for that name, and sort the hits into those that write it and those that read it.
    .again = If `{ $name }` held a wrong value, where would you first notice?
point-twice = Whether a second call repeats the effect of `{ $action }`, overwrites it or is kept out, and whether that is wanted.
    .aspect = Calling it twice
    .probe = Call `{ $function }` twice with the same arguments. What is the state after each call?
    .lesson = The second call starts from what the first one left. Setting a value twice is harmless; adding or counting twice is not. Decide which kind `{ $action }` on line { $line } is, and look for a check that comes before it.
    .again = A request is repeated by accident and `{ $function }` runs again. Does anything have to be cleaned up?

point-guarded = The shared data that is used while the lock is held, as in `{ $action }`, and that all other code has to take the same lock to use it.
    .aspect = What the lock protects
    .probe = Which variables belong to this lock, and who else uses them?
    .lesson = A lock protects data, not lines. Name the data in `{ $action }` on line { $line }, and then find every other use of it. One use without the same lock undoes the protection.
    .again = A new function only reads this data. Does it need the lock too?
point-race = A specific interleaving of two threads around `{ $action }`, and the wrong result that it gives.
    .aspect = What goes wrong without it
    .probe = Two threads reach line { $line } together and there is no lock. Tell me, step by step, how it goes wrong.
    .lesson = `{ $action }` takes several machine steps, and a thread can be paused between any two. Write two columns, one for each thread, and stop the first just after it has read. Let the second finish, and see what the first does with its stale value.
    .again = Without the lock, why might every test still pass, and what would finally show the bug?
point-release = { $manner ->
        [deferred] The release is deferred, so it runs on every way out of the function, a panic included.
        [scoped] The language releases it at the end of its block, on an early return or an error too.
        [kept] This function does not release it, so a good answer says who does.
       *[manual] It is released by hand, in { $count ->
        [one] one place
       *[other] { $count } places
    }, so each way out has to pass a release. Otherwise the next thread waits for ever.
    }
    .aspect = Releasing it
    .probe = Take the earliest way out after the lock is taken. Who holds the lock afterwards?
    .lesson = List every way out after the lock is taken: returns, errors and the end. Each has to give the lock back exactly once. See how line { $line } bears on each of them.
    .again = Someone adds an early return in the middle of the locked part. Is that safe?
point-meanwhile = { $manner ->
        [joins] The tasks overlap and may finish in any order. The code that awaits them goes on once they are done.
        [waits] The work runs beside this function, in no fixed order, until `{ $next }` waits.
       *[goes] The work runs beside this function, in no fixed order, and nothing after it here is seen to wait for it.
    }
    .aspect = The order of events
    .probe = Can `{ $function }` return before that work has finished? How do you know?
    .lesson = Starting work is not finishing it. From there on there are two lines of events, and only an explicit wait joins them. Look at line { $line }, and mark what is sure to have happened by then.
    .again = The concurrent work takes ten seconds longer than usual. What does the rest of the program do in the meantime?
point-shared = What the work started by `{ $start }` has in common with other code, and what keeps them from getting in each other's way.
    .aspect = Shared data
    .probe = Which variables can both sides reach? Does either of them write to one?
    .lesson = List what `{ $start }` on line { $line } is given or captures. Data that is only read is safe. Anything that one side writes needs a lock, a channel or a copy.
    .again = If this work were started twice at once, what could the two runs do to each other?
point-lost-error = An error in concurrent work reaches the code that started it only if something waits for it or passes it back. A good answer says what happens to it here.
    .aspect = Errors in that work
    .probe = The work that line { $line } starts fails. Who finds out?
    .lesson = An error travels up its own call stack, and work that runs alongside has a stack of its own. From line { $line }, look for what carries the result back: an await, a future, a channel or a callback.
    .again = How would you make sure that a failure in that work is never missed?

point-input = { $manner ->
        [spliced] The SQL is put together from text and values, so a value can change the query. A good answer says where the values come from, and whether they should be bound as parameters.
        [database] Where the values in the query come from, and what is checked before they are used.
        [network] Where the address and the data come from, and what is checked before they are sent.
       *[file] Where the path comes from, and what it is relative to.
    } { $count ->
        [0] { "" }
       *[other] The call uses `{ $names }`, which the caller supplies.
    }
    .aspect = Where its input comes from
    .probe = Follow the values on line { $line } back to their source. Can a user choose any of them?
    .lesson = Trace each value on line { $line } back until you reach a constant or the outside world. { $manner ->
        [spliced] Text that is pasted into SQL becomes SQL, while a bound parameter stays data.
       *[other] Whatever comes from outside can be empty, huge or meant to harm, so find where it is checked.
    }
    .again = What is the worst value that could reach line { $line }, and what would it do?
point-failure = A real way for it to fail, and what follows. { $manner ->
        [caught] The call is inside a guarded block, so the handler decides.
        [value] The failure comes back as a value, so it counts only where the code checks it.
       *[open] Nothing around the call catches an exception, so one goes up to the caller.
    }
    .aspect = When it fails
    .probe = Line { $line } fails in the middle of a demonstration. What does the audience see?
    .lesson = Anything outside the program can be missing, slow or refuse. { $manner ->
        [caught] From line { $line } a failure jumps to the handler, past the rest of the block.
        [value] See whether the lines after line { $line } look at the error before they use the result.
       *[open] From line { $line } a failure leaves `{ $function }` at once, so look for a handler in its callers or in the framework.
    }
    .again = How would you make line { $line } fail in a test, and what should the test then expect?
point-result = { $manner ->
        [used] The result is next used in `{ $next }`. A good answer covers a result that is empty or not as expected.
       *[unseen] Whether the result is returned, used or ignored, and how the code knows that the call did what was meant.
    }
    .aspect = What comes back
    .probe = The call raises no error, but finds or changes nothing. What happens next?
    .lesson = No error does not mean success: there may be no row, an empty file or an error page. Look at line { $line } and ask what it takes for granted about the result.
    .again = What does the code assume about what comes back, and where is that checked?

point-promise = What it needs from a caller, and what it gives back or changes in each case. { $count ->
        [0] It has no `return` with a value.
       *[other] It can end with `{ $results }`.
    }
    .aspect = What callers can count on
    .probe = Describe `{ $function }` to someone who may call it but not read it. What do they need to know?
    .lesson = A contract has three parts: what must be true before, what is true after, and what happens on failure. Read `{ $function }` from line { $line }, and note every way out and everything that it changes.
    .again = Name one change to `{ $function }` that no caller would notice, and one that would break them.
point-callers = { $count ->
        [0] Who calls it, and what they rely on.
       *[other] Who calls it, such as `{ $callers }`, and what they rely on.
    }
    .aspect = Who depends on it
    .probe = Name one caller of `{ $function }`. What does it do with the outcome?
    .lesson = Open one call of `{ $function }` and read the lines after it. What they do without checking is what they rely on. The map in Study lists the callers.
    .again = You have to give `{ $function }` one more parameter. Where does that lead you?
point-tests = { $count ->
        [0] No test was found that calls it by name, though one may reach it through a route or another function. A good answer says how it was checked, or gives an input and the expected result that would check it.
       *[other] Tests call it, such as `{ $tests }`. A good answer says what they check and what they leave out.
    }
    .aspect = How it was checked
    .probe = Give me one test for this: the input, and the exact result that you expect.
    .lesson = “It ran” is not a check. A check is an input, a result that you worked out beforehand, and a comparison. Choose the input that is likeliest to expose a mistake on line { $line }.
    .again = Someone breaks line { $line } tomorrow. What would tell you, and how soon?
point-tests-possible = Tests such as `{ $tests }` call a function of this name, which may be this one. A good answer says whether they reach it, what they check and what they leave out.
    .aspect = { point-tests.aspect }
    .probe = { point-tests.probe }
    .lesson = { point-tests.lesson }
    .again = { point-tests.again }
point-test-checks = The input that the test sets up, the result that it expects, and a mistake in the code that would make it fail.
    .aspect = What the test checks
    .probe = Change one line of the code under test so that this test fails. Which line, and what would the failure say?
    .lesson = Read a test from its assertion backwards: what is compared, where each side comes from, and which part of your code lies between the input and that value.
    .again = If the code under test did nothing at all, would this test notice? Why?
point-test-gaps = A case that the tests do not try, and how much it matters.
    .aspect = What the tests leave out
    .probe = What could be broken while all your tests pass?
    .lesson = { point-log-limits.lesson }
    .again = { point-log-limits.again }
point-steps = What goes in, what comes out, and the steps between, each with its purpose.{ $tested ->
        [0] { "" }
       *[other] { " " }Its path through the code depends on `{ $conditions }`.
    }{ $count ->
        [0] { "" }
       *[other] { " " }It hands work to `{ $steps }`.
    }
    .aspect = How it works
    .probe = Take one real input, and follow it through `{ $function }` to the result.
    .lesson = Do not read the lines aloud. Start at line { $line }, and say what `{ $function }` has prepared by then, what that part achieves, and what is left to do after it. Then run one small example through the three.
    .again = Which step of `{ $function }` could least be left out, and what would happen without it?
point-alternative = Another workable way to do it, and what this one gains and loses against that.
    .aspect = Why this way
    .probe = If you had to write this part of `{ $function }` differently, how would you, and what would get worse?
    .lesson = A reason needs something to compare with. Name one other data structure, order of steps or library for line { $line }. Then compare the two on one thing that matters here: speed, simplicity or ease of change.
    .again = What change in the requirements would make you rewrite this?
point-changes = What an earlier version got wrong or lacked, and what led to the change. The commits include { $subjects }.
    .aspect = How it changed
    .probe = Pick one change that you made to `{ $function }`. What did it do before, and how did you find that this was not enough?
    .lesson = Read the commits that touched `{ $function }`, oldest first: { $subjects }. For each, say what you knew then that you had not known before.
    .again = If you wrote `{ $function }` from scratch today, which of those changes could you have foreseen?

point-cause = { $manner ->
        [wrong] The old code had `{ $before }`. A good answer says what that did, and what it should have done.
       *[lacking] Something was missing after line { $line }. A good answer says which case was not handled.
    }
    .aspect = The cause
    .probe = Take the failing case through line { $line } of the old code. Which value is the first to be wrong?
    .lesson = The cause is the first place where the program's state parts from what you meant, not the place where it shows. Run the failing case by hand through the old code near line { $line }, and then through the new, and find where they differ.
    .again = Give another input that the old code gets wrong for the same reason, and one that it gets right.
point-symptom = { $manner ->
        [message] `{ $test }` reported `{ $message }`. A good answer links that to the cause.
        [test] What `{ $test }` expected, what it got, and how that points to the cause.
       *[unlogged] A concrete case in which the old code gives the wrong result, and what that looked like.
    }
    .aspect = How it showed
    .probe = What result was expected, and what did the old code give instead?
    .lesson = A failure gives you two values, the expected and the actual. Their difference is the clue: off by one, empty, the wrong type, or an error in place of a value. Work back from it to the line that could produce it.
    .again = Someone brings this bug back. What exactly would you see?
point-remedy = Commit { $commit } { $manner ->
        [added] brings in `{ $after }`
       *[removed] takes that code out
    }. A good answer gives that change or one as good, and says why it removes the cause.
    .aspect = The fix
    .probe = Why does the change in commit { $commit } cure it, and not just hide it?
    .lesson = Read the diff of commit { $commit } at line { $line }. A sound fix puts the failing case right and leaves the working ones alone, so try one of each on both versions.
    .again = Which cases behave differently after commit { $commit }, and which stay the same?

point-log-shows = { $manner ->
        [passed] This { $runner } run passed, with { $passed } passing.
        [failed] This { $runner } run did not pass: { $passed } passing and { $failed } failing.
       *[other] What this { $runner } log reports.
    } A good answer claims no more than that.
    .aspect = What the log shows
    .probe = Point to the line that supports your claim. What does it say, exactly?
    .lesson = A log shows one run of one version. Read its summary, and compare each number and word of your claim with it. Whatever is not there needs other evidence or other wording.
    .again = Say the claim again, using only what this log shows.
point-log-limits = What the run does not cover: other inputs, other versions or other conditions.
    .aspect = What it does not show
    .probe = What could be broken even though this log looks as it does?
    .lesson = A test speaks only for the cases that it tries. Read the tests' names, and then think of one thing that a user does that none of them does.
    .again = Which test would you add next, and why that one?
point-baseline = What the figure is compared with, and the values before and after, with their units.
    .aspect = Compared with what
    .probe = What were the two numbers behind that figure?
    .lesson = A figure means little without what it was measured against. Know the earlier value, the later one, and whether each is a mean, a median or a worst case. If you do not have them, measure again or take the figure out.
    .again = State the result again as two measurements, with no percentage.
point-method = How it was obtained: the tool or command, the input, and how often it was run.
    .aspect = How it was obtained
    .probe = I want to repeat it. What do I run, and on what?
    .lesson = A result counts when someone else can repeat it. Note the command, the data and the machine, change one thing at a time, and run it more than once.
    .again = What else could have produced that result, and how did you rule it out?
point-where = What exactly was done, by whom, and where that work is.
    .aspect = What you did
    .probe = Which part of that was your own work, and what was the hardest step in it?
    .lesson = A listener believes details. Name one thing that you made, one decision in it and one problem that you met. If it was a team's work, say which part was yours.
    .again = Tell it again as one problem that you met and what you did about it.
point-evidence = Something that could be shown, such as code, a log or a demonstration, or else more modest wording.
    .aspect = What you could show
    .probe = If I asked to see it now, what would you open?
    .lesson = “No evidence found” means only that nothing in this folder matched. If the evidence is elsewhere, bring it along. If there is none, produce it, or claim only what you can show.
    .again = How would you word this line if you could use only what you can show today?

## For a point that a model wrote.

defence-any-probe = Let's stay with “{ $aspect }”. Take a concrete case and follow it through line { $line }. What happens?
defence-any-lesson = Read line { $line } again with “{ $aspect }” in mind. Follow one small example through it, and compare what you find with what was expected of this point.
defence-any-again = Explain “{ $aspect }” once more, in your own words and with an example that has not come up yet.
defence-any-anew = Explain this point to a classmate who has not seen the project. Use a new example, and say what would happen if you had it wrong.
