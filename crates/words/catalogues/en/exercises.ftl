## Exercises. Each question has a `.hint`, and a worked `.example` on other code.

exercise-title = { $kind ->
        [predict] Predict the output
        [impact] Trace the impact
        [locate] Locate the change
        [order] Put the steps in order
        [recall] A weak point from your rehearsal: { $name }
       *[read] Read the code
    }{ $difficulty ->
        [1] {" "}· easy
        [2] {" "}· medium
        [3] {" "}· hard
       *[0] {""}
    }

exercise-otherwise = `{ $name }` reaches line { $line }, and the condition there, `{ $code }`, turns out false. Which of these lines runs next?
    .hint = Cover the block that line { $line } governs. Does an `else` belong to it? If not, go to the end of the block, and see whether a loop is around it.
    .example = Line 1 begins a loop over `numbers`, line 2 tests `n > 0`, and line 3, under that test, is `total += n`. If the test is false, line 3 is skipped. Nothing else is in the loop, so line 1 runs next, to fetch another number.
exercise-false = false
exercise-jump = `{ $name }` runs `{ $code }` on line { $line }. Which of these lines runs next?
    .hint = Find the innermost loop around line { $line }, and where its body ends. Does this statement leave the loop, or only this pass of it?
    .example = A loop covers lines 1 to 5. A `continue` on line 3 skips lines 4 and 5 and goes back to line 1. A `break` there would leave the loop and go on at line 6.
exercise-raises = Suppose that a call of `{ $name }` fails with the message `{ $message }`. Which line raises or reports it?
    .hint = The line that tests for a problem is not the line that reports it. Look at each error's own words.
    .example = Line 1 tests `age < 0`, and line 2, under it, raises the error “negative age”. A failure with that message comes from line 2. Line 1 only decides whether line 2 runs.
exercise-passes = Suppose that a call of `{ $name }` fails with the message `{ $message }`. Which line of `{ $name }` was running?
    .hint = Find the function that raises this message, and then the line that calls that function.
    .example = `load` calls `read` on line 2 and `parse` on line 3. Only `parse` raises “bad header”, and nothing catches it. So the error comes out of line 3, although no error is written there.
exercise-assigns = In `{ $name }`, which of these lines assign to `{ $variable }`?
    .hint = See on which side of the sign `{ $variable }` stands. A first value counts, and so do `+=` and `++`.
    .example = `total = 0` and `total += n` both assign to `total`. `mean = total / count` and `total > 9` only read it.
exercise-calls = Which of these does `{ $name }` call itself?
    .hint = Go through the body line by line, conditions and arguments too. What its callees call in turn does not count.
    .example = `save` holds the line `write(encode(data))`, so it calls both `write` and `encode`. If `write` calls `flush`, that is no call by `save` itself.
exercise-callers = Which of these functions call `{ $name }` directly?
    .hint = Mind the direction. Look for a call of `{ $name }` in each option's body, and not for the options in its body.
    .example = If `checkout` holds the line `total = price(cart)`, then `checkout` is a caller of `price`. `tax`, which `price` calls, is not.
exercise-tests = Which of these tests cover `{ $name }` by calling it, or by calling a function shown here that does?
    .hint = Do not go by a test's title. Follow each call that it makes one step further, and see whether that leads to `{ $name }`.
    .example = `test_receipt` calls `checkout`, and `checkout` calls `price`. So that test runs `price`, and may notice if it breaks, although it never names it.
exercise-members = Which of these are defined in `{ $name }`?
    .hint = A name can be used in `{ $name }` and be defined elsewhere. Look for the heading that introduces each one.
    .example = A file that imports `price` and holds the body of `checkout(cart)` defines `checkout`, and only uses `price`.
exercise-names = Which of these names does `{ $name }` use?
    .hint = Read its heading and each line of its body. A name that stands near it in the file need not be in it.
    .example = A function `area(side)` that returns `side * side * SCALE` uses `side` and `SCALE`. It does not use `height`, even if the function below it does.
exercise-impact = You change what `{ $name }` does. Which of these functions need checking, because they call it or call something that leads to it?
    .hint = First find those that call `{ $name }`. Then find those that call any of them. A change travels to callers, never to callees.
    .example = `report` calls `checkout`, which calls `price`, which calls `tax`. A change to `price` reaches `checkout` and then `report`. It leaves `tax` as it was.
exercise-files = A commit of this project says: “{ $need }”. Which of these files did it change?
    .hint = Ask of each file what it is responsible for, and whether this need changes that or only uses it.
    .example = For “Refuse an empty cart”, the file that checks orders has to change. The file that stores products is used by the check, and stays as it is.
exercise-functions = A commit of this project says: “{ $need }”. Which of these functions did it change?
    .hint = Think of where the behaviour is decided. A function that only passes a value along can stay as it is.
    .example = For “Round prices to cents”, `price` has to change, since it works the amount out. `print_receipt` only shows what it is given.
exercise-order = These steps all lie on the way of `{ $name }`, and each leads to the next. In which order do they happen?
    .hint = Find the one step that no other leads to. Then read its code for what it calls or sends, and go on from there.
    .example = Pressing “Borrow” runs `submit`, which sends `POST /loans`. The server checks who is asking, and then runs the route's handler. That calls `lend`, which writes to `loans`.
exercise-predict = Can you tell what `{ $name }` will do before you see it? To set this exercise, LearnTrace runs the code that is shown, and nothing else, on inputs that reach its different branches.
    .example = Take `total = 0`, then a loop that runs `total += n` for each `n` of `[2, 5]`, then `return total`. Write down `total` after each line: 0, then 2, then 7. The last value is the answer.
exercise-returned = What is the result of `{ $call }`?
    .hint = Write down each variable after every line that changes it. Settle each condition with the real values before you read its block.
exercise-printed = What does `{ $call }` print?
    .hint = Keep the variables in one column and the output in another. Each call that prints ends a line, unless it says otherwise.
exercise-changed = After `{ $call }`, what does the value that was passed as `{ $first }` hold?
    .hint = The function works on the very object that it was given. Write that object out anew after each line that changes it.
exercise-write-value = Write the value as in { $language ->
        [python] Python, such as `42`, `"text"`, `[1, 2]` or `None`. If the call raises an exception
       *[script] JavaScript, such as `42`, `"text"`, `[1, 2]` or `undefined`. If the call throws
    }, write the error's type.
exercise-write-printed = Write each line that it prints. If the call { $language ->
        [python] raises an exception
       *[script] throws
    }, write the error's type alone.

## Options, and why each is right or wrong.

option-line = Line { $line }
option-name = `{ $name }`
option-press = “{ $name }” is pressed
option-event = The event `{ $name }` comes
option-runs = `{ $name }` starts, in { $file }
option-runs-file = Code in `{ $name }` starts
option-takes = `{ $name }` takes the request, in { $file }
option-takes-file = `{ $name }` takes the request
option-request = `{ $name }` is sent
option-form = A form sends `{ $name }`
option-guard = `{ $name }` checks the request
option-reads = `{ $name }` is read
option-writes = `{ $name }` is written to
option-gap = :{" "}
option-right = ✓{" "}
option-wrong = Not this one.{" "}
why-otherwise = the block of line { $from } is skipped, and `{ $code }` is the first thing after it.
why-loops-back = after line { $from } nothing is left to do in this pass, so the loop goes back to `{ $code }`.
why-after-loop = line { $from } leaves the loop, and `{ $code }` is the first thing after it.
why-skipped = `{ $code }` is in the block of line { $from }, which is skipped. Line { $to } runs next.
why-earlier = `{ $code }` lies above line { $from }, and control does not go straight back there. Line { $to } runs next.
why-not-yet = `{ $code }` does not come straight after line { $from }. Line { $to } runs first.
why-assigns = `{ $code }` gives `{ $variable }` a value.
why-reads = `{ $code }` only uses `{ $variable }`.
why-raises = `{ $code }` has this message.
why-other-error = `{ $code }` is another error.
why-no-error = `{ $code }` reports no such error.
why-passes = `{ $code }` calls `{ $callee }`, which raises it at { $place }. Nothing here catches it.
why-never-reaches = `{ $code }` does not lead to `{ $callee }`, where the error is raised.
why-called = `{ $name }` calls it on line { $line }.
why-called-below = `{ $via }` calls it. `{ $name }` only calls `{ $via }`.
why-other-way = it is the other way round: this one calls `{ $name }`.
why-not-named = `{ $name }` never names it.
why-calls = it calls `{ $name }` on line { $line }.
why-calls-through = on line { $line } it calls `{ $via }`, which calls `{ $name }`.
why-is-called = it is the other way round: `{ $name }` calls this one.
why-never-names = its code never names `{ $name }`.
why-test-elsewhere = none of the calls that are written in it leads to `{ $name }`.
why-no-path = none of the calls that are written in it, or in what it calls, leads to `{ $name }`.
why-used = `{ $name }` uses it on line { $line }.
why-member = it is defined in `{ $name }`.
why-no-member = it is defined outside `{ $name }`.
why-changed = commit `{ $commit }` changed its code.
why-unchanged = it was already there, and commit `{ $commit }` left it as it was.

## Feedback.

verdict-right = Right.
verdict-wrong = Not this time.
verdict-partly = Partly: your choice and the answer overlap by { $overlap }%. Only an exact match passes.
verdict-order = Partly: { $overlap }% of the pairs of steps are the right way round. Only the exact order passes.
verdict-other-value = Not this time. You wrote `{ $typed }`.
verdict-other-type = Close: `{ $typed }` looks the same, but is a value of another type.
verdict-given = Here is the answer.
verdict-self-checked = Self-checked, and noted for your review.
run-returned = It returned `{ $answer }`.
run-printed = It printed `{ $answer }`
run-changed = `{ $first }` then held `{ $answer }`.
run-raised = It failed with `{ $answer }`.
run-path = Its own lines ran in this order: { $lines }.
run-varies = This function has no one true answer: its result changes from one call to the next, or with the order of a set. It is left out.
run-stopped = This function was still running after two seconds, and was stopped. It is left out.
run-broken = This function could not run apart from the project. It is left out.
run-nothing = On the inputs that were tried, this function gave nothing that could be worked out by hand. It is left out.
run-spent = You have already predicted each of this function's different cases.
outlook-level = Your level on `{ $name }` is { $level } of { $highest }.
outlook-due = This comes back for review { $days ->
        [0] today
        [1] tomorrow
       *[other] in { $days } days, on { $day }
    }.
standing-level = Your level: { $level } of { $highest }
standing-mark = { $count } tried
standing-within = You have tried { $count } in here, and reached level 2 or more on { $sure }.
card = { $kind ->
        [predict] Predict the output of `{ $name }`
        [impact] Trace the impact of `{ $name }`
        [locate] Locate a change to `{ $name }`
        [order] Put the steps through `{ $name }` in order
        [recall] A weak point from your rehearsal, on `{ $name }`
       *[read] Read the code of `{ $name }`
    }
card-unnamed = Locate a change

## Notices.

tutor-folder-closed = Lessons and exercises are made from the code itself, and the project's folder is not open.
    .next = Open the folder.
tutor-map-behind = This file has changed since it was mapped, or can no longer be read.
    .next = Open the folder again.
tutor-place-gone = This is no longer on the map.
    .next = Choose something else in the course or on the map.
tutor-too-little = There is too little code here for a lesson, or it is in a language that is not indexed.
    .next = Choose a function, or the file or folder around this.
tutor-exercise-gone = That exercise was put aside before your move arrived, since the map was made anew or LearnTrace had to restart. Nothing was counted.
    .next = Go on with the one that is shown now.
tutor-answer-empty = Nothing is written yet.
    .next = Write what you expect, even if it is a guess.
tutor-answer-long = That is longer than { $most } characters.
    .next = Shorten it. What you wrote is still in the box.
tutor-answer-unread = That cannot be read as a value, so it was not marked.
    .next = Write the value itself, or the error's type. Put text in quotes, and close each bracket.
tutor-nothing-chosen = No option is chosen yet.
    .next = Choose one, even if it is a guess.
tutor-order-unfinished = Some steps have no place yet, so nothing was marked.
    .next = Tick every step, in the order in which they happen.
tutor-topic-invalid = A topic needs a name and from 1 to 200 keywords, each of at most 100 characters.
    .next = Fill in both, with commas between the keywords.
tutor-day-invalid = That is not a date.
    .next = Choose a day, or clear the field.
tutor-sandbox-unloaded = The sandbox did not start, so nothing was run.
    .next = Try again. Python has to be downloaded from this site the first time.
runs-invalid = This is not a file of the sandbox's reports: { $problem }
    .next = Give an object that has `reports` and `end` under each job's id.
