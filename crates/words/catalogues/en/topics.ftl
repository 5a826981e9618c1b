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
    [rules] What `{ $topic }` allows
    [trust] What `{ $topic }` checks for itself
    [server] Keeping `{ $topic }` in step with the server
    [loading] Loading data in `{ $topic }`
    [formula] The formula in `{ $topic }`
    [recursion] The recursion in `{ $topic }`
    [form] Checking the form in `{ $topic }`
    [owner] Who may use `{ $topic }`
    [duplicate] Avoiding duplicates in `{ $topic }`
    [state] When `{ $topic }` is allowed
    [two-ways] Two ways to do `{ $topic }`
    [writing] Saving data in `{ $topic }`
    [circuit] The design of `{ $topic }`
    [feature] Putting `{ $topic }` together
    [race] Two requests at once in `{ $topic }`
    [fallback] When `{ $topic }` fails
    [cases] The cases that `{ $topic }` handles
    [weights] Choosing the weights in `{ $topic }`
    [value] Choosing a value in `{ $topic }`
    [returned] How `{ $topic }` took shape
    [judging] How `{ $topic }` decides
    [choosing] How `{ $topic }` chooses
    [cause] Finding the bug in `{ $topic }`
    [attempts] Getting `{ $topic }` right
    [redesign] Redesigning `{ $topic }`
    [speed] Making `{ $topic }` faster
    [tables] The tables around `{ $topic }`
    [columns] The design of the table `{ $topic }`
    [classes] The classes around `{ $topic }`
    [invariant] Keeping `{ $topic }` right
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
topic-fact = { $fact ->
    [writes] `{ $function }` writes to { topic-quotes }.
    [serves] `{ $function }` answers `{ $second }` and writes to `{ $first }`.{ topic-sender }
    [answers] `{ $function }` writes to `{ $first }`.{ topic-sender }
    [sends] `{ $function }` sends { topic-quotes }.
    [lies] { $named ->
        [code] You worked on `{ $function }`, in `{ $first }`.
       *[other] The work is done by `{ $function }`, in `{ $first }`.
    }
    [refuses] `{ $function }` can refuse with “{ $first }” or “{ $second }”.
    [refuses-when] `{ $function }` answers “{ $first }” when `{ $second }`.
    [computes] `{ $function }` works out `{ $first }`.
    [constant] `{ $function }` depends on `{ $first }`.
    [recurses] `{ $function }` calls itself, in `{ $first }`.
    [repeats] `{ $function }` loops on `{ $first }`, changing `{ $second }` and `{ $third }` as it goes.
    [keeps] As it loops, `{ $function }` keeps { topic-quotes } up to date.
    [consists] { $named ->
        [code] Your work on `{ $function }` is mainly
       *[other] Its main parts are
    } { topic-quotes }.
    [calls] `{ $function }` works through { topic-quotes }.
    [checks-then-writes] `{ $function }` tests `{ $first }` and then writes to `{ $second }`.
    [falls-back] When a step of `{ $function }` fails, it goes on with `{ $first }`.
    [handles] Of the cases in `{ $function }`, `{ $first }` and `{ $second }` take the most work.
    [is-undone-by] `{ $function }` has its counterpart in `{ $first }`.
    [has-rival] The work has both `{ $function }` and `{ $first }`.
    [stops] `{ $function }` turns a request down when `{ $first }`.
    [refuses-then-writes] `{ $function }` can answer “{ $first }” before it writes to `{ $second }`.
    [sets-then-writes] `{ $function }` runs `{ $first }` and writes to `{ $second }`.
    [runs] `{ $function }` runs `{ $first }`.
    [returned] `{ $function }` changed in { $count } commits, among them “{ $first }” and “{ $second }”.
    [decides] `{ $function }` tests `{ $first }`.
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
    [shared] { topic-quotes } all change `{ $function }`.
    [extended] { topic-quotes } build on `{ $function }`.
    [reports] `{ $function }` reports “{ $first }”.
    [tests] One of the tests in `{ $function }` is `{ $first }`.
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
    [tested] {" "}That one calls `{ $other }`.
   *[none] {""}
}
topic-ask = { $ask ->
    [in-step] { $wording ->
        [1] How did you make sure that the two always agree?
       *[0] What did you decide should happen if one succeeds and the other fails?
    }
    [rules] { $wording ->
        [1] Which case did you find hardest to rule out here, and how did you test it?
       *[0] How did you decide what to allow here, and how did you check that nothing slips past?
    }
    [trust] { $wording ->
        [1] What did you decide should happen when the same request arrives twice, or names somebody else's data?
       *[0] What did you decide the server must check for itself before it writes, rather than trust the page?
    }
    [server] { $wording ->
        [1] What did you decide the user should see while that is under way, and when it is refused?
       *[0] How did you keep what the page shows in step with the server after a change, also when one fails?
    }
    [loading] What did you decide the user should see when one reply is late, empty or an error?
    [formula] { $wording ->
        [1] Why is that the right calculation, and on which values did you check it?
       *[0] How did you arrive at that formula, and what did you check its results against?
    }
    [recursion] How did you convince yourself that it always ends, and with the right result?
    [method] { $wording ->
        [1] Why did you solve its task this way, and what other way did you consider?
       *[0] What steps did you decide that it should take, and on which input did you check them?
    }
    [form] What did you decide to check in the form, and what must the server check again?
    [owner] How did you decide who may do this, and how did you test it with another user's data?
    [duplicate] What did you decide counts as the same one twice, and what happens when two such requests arrive together?
    [state] From which states did you decide that this step is allowed, and what keeps it from happening twice or out of turn?
    [two-ways] How did you check that the two give the same results, and when is one better than the other?
    [writing] What did you decide to check before this is saved, and what does the user see if saving fails?
    [circuit] { $wording ->
        [1] Which of its signals was hardest to get right, and how did you see that it was?
       *[0] How did you decide what it does in each cycle, and what did you look at to check it?
    }
    [feature] { $wording ->
        [1] Which case was hardest to get right across them, and how did you find it?
       *[0] How did you decide what each of them is responsible for, and how did you check them together?
    }
    [race] What did you decide should happen when two requests pass that test at the same moment?
    [fallback] Why did you carry on this way, and which failures might it mistake for the one that you expected?
    [cases] { $wording ->
        [1] What did you have to decide for `{ $first }`, and what went wrong before it was right?
       *[0] What did `{ $first }` need that the others did not, and how did you check it?
    }
    [pair] What did you decide has to be carried from the one to the other, and how did you check that nothing is lost on the way?
    [weights] How did you choose how much each term counts, and what happened with other weights?
    [value] { $wording ->
        [1] Why is the line drawn at that value, and how did you check what happens on each side of it?
       *[0] How did you settle on that value, and what happens with a much higher or lower one?
    }
    [returned] { $wording ->
        [1] How did your idea of it change from the first version to the last, and why?
       *[0] Which of those changes mattered most, and what showed you that it was needed?
    }
    [judging] { $wording ->
        [1] Why does that method give the right answer, and which borderline case did you check it on?
       *[0] How did you decide what counts as a yes, and which case is it most likely to get wrong?
    }
    [choosing] How did you decide which one wins when several fit, and what happens when none does?
    [converting] What can be lost or go wrong in this conversion, and what did you check it against?
    [computing] Why is this the right way to work it out, and what did you check its results against?
    [taking-out] What else has to change when something is taken out, and how did you check that nothing still points to it?
    [improving-it] When is this change safe to make, and how did you check that the result stays the same?
    [assigning] How did you decide who gets what, and what happens when there is not enough?
    [hardest] { $wording ->
        [1] Which decision in it would you make differently now, and why?
       *[0] Which behaviour of it took longest to get right, and how did you check it?
    }
    [cause] { $wording ->
        [1] How did you track down the cause?
        [2] Why did the earlier code go wrong, and what did you check afterwards?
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
    [speed] How did you find what was slow, and how did you measure the gain?
    [tables] Why did you divide the data this way, and what should happen when a row that others refer to is deleted?
    [columns] What did you decide identifies one row, and what keeps two rows from describing the same thing?
    [classes] Why did you divide the data into these classes, and what keeps the links between them right?
    [invariant] What has to stay true of it whichever runs, and how did you make sure of that?
    [hierarchy] How did you decide what they share and what each does for itself?
    [figure] How did you get that figure, and how far do you trust it?
    [tests] How did you decide what to test, and which mistake would this catch?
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
