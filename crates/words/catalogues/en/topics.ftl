## A question on a topic: its name, one or two facts, and one thing that is asked.

ask-topic = { topic-opening }{ topic-fact }{ topic-also } { topic-ask }
    .prompt = { topic-ask }
    .title = { topic-title }
    .heading = { topic-heading }
    .basis = { topic-fact }{ topic-also }
topic-title = { $named ->
    [idea] { idea-name }
    [code] `{ $topic }`
   *[other] { $topic }
}
topic-heading = { $ask ->
    [in-step] Keeping `{ $topic }`'s writes in step
    [trust] What `{ $topic }` checks for itself
    [server] Keeping `{ $topic }` in step with the server
    [loading] Loading data in `{ $topic }`
    [formula] The formula in `{ $topic }`
    [recursion] The recursion in `{ $topic }`
    [form] Checking the form in `{ $topic }`
    [owner] Who may use `{ $topic }`
    [refusing] What `{ $topic }` refuses
    [one-by-one] One at a time in `{ $topic }`
    [state] When `{ $topic }` is allowed
    [two-ways] Two ways to do `{ $topic }`
    [writing] Saving data in `{ $topic }`
    [circuit] The design of `{ $topic }`
    [wiring] Joining the modules of `{ $topic }`
    [logic] The design of `{ $topic }`
    [feature] Putting `{ $topic }` together
    [race] Two requests at once in `{ $topic }`
    [fallback] When `{ $topic }` fails
    [cases] The cases that `{ $topic }` handles
    [weights] Choosing the weights in `{ $topic }`
    [value] Choosing a value in `{ $topic }`
    [returned] How `{ $topic }` took shape
    [reason] A decision in `{ $topic }`
    [telling-apart] The cases that `{ $topic }` tells apart
    [steps] The steps of `{ $topic }`
    [gathering] What `{ $topic }` puts together
    [settings] Choosing the method in `{ $topic }`
    [judging] How `{ $topic }` decides
    [choosing] How `{ $topic }` chooses
    [cause] Finding the bug in `{ $topic }`
    [attempts] Getting `{ $topic }` right
    [redesign] Redesigning `{ $topic }`
    [extending] Taking `{ $topic }` further
    [speed] Making `{ $topic }` faster
    [tables] The tables around `{ $topic }`
    [columns] The design of the table `{ $topic }`
    [classes] The classes around `{ $topic }`
    [hierarchy] Building on `{ $topic }`
    [figure] The results in `{ $topic }`
    [tests] The tests in `{ $topic }`
    [ai-built] Building `{ $topic }` with { $first }
    [ai-mended] Fixing `{ $topic }` after { $first }
   *[other] How `{ $topic }` works
}
topic-opening = { $named ->
    [student] You worked on “{ $topic }”.{" "}
    [commit] You worked on “{ $topic }”.{" "}
    [readme] The README mentions “{ $topic }”.{" "}
    [comment] You describe this part as “{ $topic }”.{" "}
    [idea] { idea-name }:{" "}
   *[other] {""}
}
topic-quotes = { $quoted ->
    [1] `{ $first }`
    [2] `{ $first }` and `{ $second }`
   *[other] `{ $first }`, `{ $second }` and `{ $third }`
}
topic-said = { $quoted ->
    [2] “{ $first }” and “{ $second }”
   *[other] “{ $first }”, “{ $second }” and “{ $third }”
}
topic-fact = { $fact ->
    [writes] `{ $function }` writes to { topic-quotes }.
    [serves] `{ $function }` serves `{ $second }` and writes to `{ $first }`.{ topic-sender }
    [answers] `{ $function }` writes to `{ $first }`.{ topic-sender }
    [sends] `{ $function }` sends { topic-quotes }.
    [lies] { $named ->
        [code] You worked on `{ $function }`, in `{ $first }`.
       *[other] For this you wrote `{ $function }`, in `{ $first }`.
    }
    [computes] `{ $function }` works out { topic-quotes }.
    [constant] `{ $function }` depends on `{ $first }`.
    [recurses] `{ $function }` calls itself, in `{ $first }`.
    [repeats] `{ $function }` keeps going while `{ $first }`, changing `{ $second }` and `{ $third }`.
    [keeps] As it loops, `{ $function }` keeps { topic-quotes } up to date.
    [consists] { topic-quotes } work together.
    [calls] `{ $function }` works through { topic-quotes }.
    [checks-then-writes] `{ $function }` tests `{ $first }` and then writes to `{ $second }`.
    [falls-back] When a step of `{ $function }` fails, it goes on with `{ $first }`.
    [handles] Two of the main cases in `{ $function }` are `{ $first }` and `{ $second }`.
    [is-undone-by] `{ $function }` has its counterpart in `{ $first }`.
    [has-rival] The work has both `{ $function }` and `{ $first }`.
    [stops] `{ $function }` turns a request down when `{ $first }`.
    [refuses] `{ $function }` can refuse with “{ $first }” and “{ $second }”.
    [gives-up] `{ $function }` gives up when `{ $first }`, and when `{ $second }`.
    [calls-in-turn] `{ $function }` calls `{ $first }` and then `{ $second }`.
    [runs-for-each] `{ $function }` runs `{ $first }` inside a loop.
    [sets-then-writes] `{ $function }` runs `{ $first }` and writes to `{ $second }`.
    [runs] `{ $function }` runs `{ $first }`.
    [returned] `{ $function }` changed in { $count } commits, among them “{ $first }” and “{ $second }”.
    [decides] `{ $function }` tests `{ $first }`.
    [traces] Two of the steps of `{ $function }` are { topic-quotes }.
    [explains] In `{ $function }` you noted: “{ $first }”.
    [marks-steps] The steps that you marked in `{ $function }` include { topic-said }.
    [reads] `{ $function }` reads from { topic-quotes }.
    [changed-with] The commit “{ $first }” changes `{ $function }` and `{ $second }`.
    [updates] `{ $function }` sends `{ $first }` and then changes `{ $second }`.
    [changed] { $quoted ->
        [2] The commit “{ $first }” changes `{ $function }`, and brings in `{ $second }`.
       *[other] The commit “{ $first }” changes `{ $function }`.
    }
    [revisited] It took { $count } commits, from “{ $first }” to “{ $second }”, and the last changes `{ $function }`.
    [assisted] Much of `{ $function }` came in “{ $second }”, a commit that names { $first }.
    [assisted-then-fixed] Much of `{ $function }` came in “{ $second }”, a commit that names { $first }. A later commit, “{ $third }”, fixes it.
    [refers] The table `{ $function }` refers to { topic-quotes }.
    [has-columns] Among the columns of `{ $function }` are { topic-quotes }.
    [holds] The fields of `{ $function }` refer to { topic-quotes }.
    [extended] { topic-quotes } build on `{ $function }`.
    [reports] `{ $function }` reports “{ $first }”.
    [tests] { $quoted ->
        [2] Among the tests in `{ $function }` are { topic-quotes }.
       *[other] One of the tests in `{ $function }` is `{ $first }`.
    }
    [spans] The work is in { topic-quotes }.
   *[uses] `{ $function }` uses `{ $first }`.
}
topic-sender = { $quoted ->
    [3] {" "}The request comes from `{ $third }`.
   *[other] {""}
}
topic-also = { $also ->
    [guards] {" "}It guards { $times } routes.
    [route] {" "}It serves `{ $other }`.
    [revised] {" "}It took shape over { $times } commits.
    [tested] {" "}The function under test is `{ $other }`.
    [rule] {" "}Along the way it tests `{ $other }`.
   *[none] {""}
}
topic-ask = { $ask ->
    [in-step] What did you decide should happen if one succeeds and the next fails?
    [trust] { $wording ->
        [1] What did you decide should happen when that request comes twice, or with values that your page would never send?
       *[0] What did you decide the server must check for itself before it writes, rather than trust the page?
    }
    [server] { $wording ->
        [1] What did you decide the user should see while that is under way, and when it is refused?
       *[0] How did you keep what the page shows in step with the server after a change, also when one fails?
    }
    [loading] What did you decide the user should see when one reply is late, empty or an error?
    [formula] { $wording ->
        [1] How did you arrive at that way of working it out, and on which awkward values did you check it?
       *[0] Where does that come from, and for which values could it go wrong?
    }
    [recursion] How did you convince yourself that it always ends, and with the right result?
    [method] { $wording ->
        [1] How did you work out its method, and where could it still give a wrong answer?
        [2] Why did you choose this method, and which input is most likely to break it?
       *[0] How did you arrive at this way of doing it, and which awkward case did you check it on?
    }
    [form] What did you decide to check in the form, and what must the server check again?
    [owner] How did you decide who may do this, and how did you test it with another user's data?
    [refusing] { $wording ->
        [1] Why are these the right things to rule out, and which bad case would pass them all?
       *[0] How did you decide what to refuse, and what could still get through?
    }
    [one-by-one] Why did you do that one at a time, and what happens when there are many, or one fails?
    [state] From which states did you decide that this step is allowed, and what keeps it from happening twice or out of turn?
    [two-ways] How did you check that the two give the same results, and when is one better than the other?
    [writing] What did you decide to check before this is saved, and what does the user see if saving fails?
    [circuit] { $wording ->
        [1] Why did you build it this way, and which awkward sequence of inputs did you check it on?
       *[0] How did you work out its timing, and in which situation could it still go wrong?
    }
    [wiring] Why did you divide the design into these modules, and how did you check that their signals arrive in the right cycle?
    [logic] { $wording ->
        [1] Which inputs were hardest for it to get right, and how did you check them?
       *[0] Why did you choose this way of working out its outputs, and which inputs did you simulate it with?
    }
    [feature] { $wording ->
        [1] Which case was hardest to get right across them, and how did you find it?
       *[0] How did you arrive at this way of doing it, and what could still go wrong between them?
    }
    [race] What did you decide should happen when two requests pass that test at the same moment?
    [fallback] Why did you carry on this way, and which failures might it mistake for the one that you expected?
    [cases] { $wording ->
        [1] What did you have to decide for `{ $first }`, and what went wrong before it was right?
       *[0] What did `{ $first }` need that the others did not, and how did you check it?
    }
    [pair] What did you decide has to be carried from the one to the other, and how did you check that nothing is lost on the way?
    [weights] How did you choose how much each term counts, and what happened with other weights?
    [value] Where does that value come from, and what would you notice if it were much higher or lower?
    [returned] { $wording ->
        [1] How did your idea of it change from the first version to the last, and why?
       *[0] Which of those changes mattered most, and what showed you that it was needed?
    }
    [reason] { $wording ->
        [1] How did you come to see that, and what depends on it?
       *[0] What led you to that, and how did you check that it holds?
    }
    [steps] { $wording ->
        [1] Why did you do it in these steps, and which awkward case did you check them on?
       *[0] How did you arrive at these steps, and where could they still go wrong?
    }
    [telling-apart] How did you decide which situations it has to tell apart, and which could it still get wrong?
    [gathering] { $wording ->
        [1] Why did you put the result together this way, and what comes back when a record is missing?
       *[0] How did you decide which records belong in the result, and how did you check it against the data?
    }
    [settings] { $wording ->
        [1] How did you settle on those values, and how much does the result depend on them?
       *[0] Why did you choose this method and these settings, and what did you compare the result with?
    }
    [judging] { $wording ->
        [1] Why does that method give the right answer, and which borderline case did you check it on?
       *[0] How did you decide what counts as a yes, and which case is it most likely to get wrong?
    }
    [choosing] How did you decide which one wins when several fit, and what happens when none does?
    [converting] What can be lost or go wrong in this conversion, and what did you check it against?
    [computing] Why is this the right way to work it out, and for which values could it go wrong?
    [taking-out] What else has to change when something is taken out, and how did you check that nothing still points to it?
    [improving-it] When is this change safe to make, and how did you check that the result stays the same?
    [assigning] How did you decide who gets what, and what happens when there is not enough?
    [hardest] { $wording ->
        [1] Which input or situation is most likely to break it, and what did you do about that?
       *[0] Why did you make it work this way, and what could still go wrong with it?
    }
    [cause] { $wording ->
        [1] How did you track down the cause?
       *[0] What was really wrong, and how did you know that it was fixed?
    }
    [attempts] { $wording ->
        [1] What did each attempt teach you about the real cause?
       *[0] Why was the first attempt not enough, and how did you know that the last one was?
    }
    [redesign] { $wording ->
        [1] What made you change the design, and how did you check that nothing broke?
       *[0] What was wrong with the earlier design, and what did the new one cost you?
    }
    [extending] { $wording ->
        [1] Why did you build that in this way, and which awkward case did you check it on?
        [2] What made that necessary, and what did you have to decide to get it right?
       *[0] How did you decide how that should work, and in which case could it still go wrong?
    }
    [speed] How did you find what was slow, and how did you measure the gain?
    [tables] Why did you divide the data this way, and what should happen when a row that others refer to is deleted?
    [columns] How did you decide what one row holds and how each value is stored, and what did that make harder later?
    [classes] Why did you divide the data into these classes, and what keeps the links between them right?
    [hierarchy] How did you decide what they share and what each does for itself, and where does that division fit badly?
    [figure] How did you get that figure, and how far do you trust it?
    [tests] How did you choose these cases, and which mistake would still get past them?
    [ai-built] { $wording ->
        [1] Which decision in it was yours and which came from { $first }, and how did you check that one?
       *[0] What did you ask { $first } for here, and what did you change or check before you committed it?
    }
    [ai-mended] { $wording ->
        [1] What did you have to tell { $first }, or do yourself, to get from the first version to one that worked?
       *[0] What had you asked { $first } for, and how did you find what the first version got wrong?
    }
    [added] What was the hardest decision in it, and how did you check the result?
   *[other] { idea-ask }
}

why-topic-code = The code shows what was built, but not why, nor whether it mattered to you.
why-topic-message = The commit's own message says so, and only you know what happened.
why-topic-document = The figure is quoted as it stands, and was not measured again.
why-topic-doubtful = This code may have come with the assignment or from elsewhere.
