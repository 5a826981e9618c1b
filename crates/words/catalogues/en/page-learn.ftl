## Lessons, exercises and review.

page-lessons = Lessons
page-exercises = Exercises
page-review = Review
page-review-due = { $count } due
page-learn-closed = Lessons and exercises are made from your code as it is now, so they need the project's folder.
page-learn-elsewhere = Choose a file or function
page-lesson-take = Take a lesson
page-exercises-take = Do exercises
page-hint = Hint
page-check-answer = Check my answer

page-lesson-on = A lesson on { $name }
page-lesson-lead = Predict what the code does, see what it really does, then check yourself on one question. It takes a few minutes, and nothing enters your record.
page-lesson-begin = Start the lesson
page-lesson-again = Start again
page-lesson-other = Other lessons
page-lessons-starts = Start from what you built
page-lessons-yours = Your lessons
page-lesson-level = Level
page-lesson-method = Teaching method
page-lesson-style = Style
page-manner-beginner = Beginner
page-manner-intermediate = Intermediate
page-manner-advanced = Advanced
page-manner-questions = Questions first
page-manner-example = Example first
page-manner-explanation = Explanation first
page-manner-friendly = Friendly
page-manner-brief = Brief
page-manner-exacting = Exacting
page-lesson-with-model = Let the model answer me
page-lesson-adaptive = Let it propose each next step. Without this, the steps come in a fixed order.
page-lesson-no-model = Without a model you compare each prediction with the code yourself.
page-lesson-stage-orient = Orient
page-lesson-stage-procedure = Procedure
page-lesson-stage-concept = Concept
page-lesson-stage-verify = Verify
page-lesson-stage-confirmed = Confirmed
page-lesson-you = You
page-lesson-prediction = Your prediction
page-lesson-send = Check my prediction
page-lesson-help = I don't understand
page-lesson-known = I know this
page-lesson-without-model = Take this turn without the model
page-lesson-spoiler = The folded instructions hold what the code shows for this question.
page-lesson-waive = Send the rest of these lessons' turns without asking
page-lesson-log = Log of this lesson
page-lesson-intent = Your intent
page-lesson-action = Action
page-lesson-origin = Chosen by
page-lesson-hints = Hints
page-lesson-tokens = Tokens in / out

page-topics = Or look for a topic by keywords
page-topics-lead = Each finds its starting points in this project, by keywords that you can edit.
page-topics-none = No function in this project has any of this topic's keywords.
page-topics-add = Add a topic
page-topics-edit = Edit this topic
page-topics-remove = Remove it
page-topics-undo = Undo my edits
page-topics-name = Name of the topic
page-topics-keywords = Keywords, with commas between them. One word matches a name in the code, or a word of one. Anything else matches as it is written.
page-topics-save = Save the topic

page-exercises-on = Exercises on { $name }
page-exercises-kind = Kind of exercise
page-kind-any = Every kind
    .needs = Those that you have done come back in Review. A file, a folder or the whole project has more.
page-kind-order = Put the steps in order
    .needs = These need a path of at least three steps that the map is sure of, such as from a button through a request to a table.
page-kind-read = Read the code
    .needs = These need a function with branches, variables or calls, in an indexed language.
page-kind-predict = Predict the output
    .needs = These need a Python, JavaScript or TypeScript function that stands outside any class, takes plain values, and uses no files, network, clock or outside library.
page-kind-impact = Trace the impact
    .needs = These need a function to which the map has a resolved call.
page-kind-locate = Locate the change
    .needs = These need the Git history, with small commits whose messages say what was wanted. They are set on a file, a folder or the whole project.
page-exercises-none = No exercise of this kind is waiting here.
page-exercises-finding = Finding an exercise…
page-exercises-skipped = Go back to those that I skipped
page-exercise-code = The code of this exercise, without its comments
page-exercise-example = A worked example, on other code
page-exercise-give-up = Show the answer
page-exercise-skip = Skip
page-exercise-next = Next exercise
page-exercise-reword = Have the model reword it
page-exercise-reworded = In other words
page-exercise-original = A model can get this wrong. It is the question above that is marked.
page-options-one = Choose one.
page-options-set = Choose all that apply.
page-options-order = Tick every step, in the order in which they happen. Untick one to take it out again.
page-option-turn = Step { $number }
page-option-show = Show
page-option-show-of = Show { $name }
page-option-found = ✓ Chosen, and right
page-option-missed = ! Right, and missed
page-option-mistaken = ! Chosen, and wrong
page-option-left = Rightly left out

page-run = Run it and ask me
page-run-script = It runs in a sandbox with no network, storage or files, for two seconds at most.
page-run-python = It runs in a sandbox with no network, storage or files, for two seconds at most. The first time, Python (13 MB) is loaded from this site.
page-run-no-python = This single-file copy of LearnTrace has no Python in it, so it cannot set this exercise. The hosted page can, and every other kind of exercise works here.
page-run-starting = Starting Python. This takes a few seconds…
page-run-running = Running…
page-run-unheard = The sandbox gave no reply.
    .next = Try again, or skip this exercise.
page-step-through = Step through the run
page-step-back = Step back
page-step-on = Step on
page-step-of = Step { $number } of { $count }: { $name } is about to run line { $line }.
page-step-changed = changed

page-recall-answer = Your answer. It is kept only until you have rated it.
page-recall-compare = Compare
page-recall-expected = Expected
page-recall-all = Met
page-recall-part = Partly met
page-recall-none = Missing

page-review-today = { $count ->
        [0] Nothing is due today
        [1] 1 exercise is due today
       *[other] { $count } exercises are due today
    }
page-review-lead = Each exercise that you try comes back, at longer gaps as you get it right. Weak points from your rehearsals join them. None of this enters your record.
page-review-begin = Start the review
page-review-left = Review: { $count } left for today
page-review-done = That is all for today.
page-review-queue = Back to the queue
page-review-later = Coming up
page-review-count = { $count ->
        [1] 1 exercise
       *[other] { $count } exercises
    }
page-review-defence = Date of your defence
page-review-defence-lead = Optional. Reviews that would fall on or after it are pulled into the three days before, unless you have already done them in those days. A date that has passed changes nothing.
page-review-retired = { $count } retired, since the code has changed

page-brief-topics = Topics for Study, one on each line, as “Name: keyword, keyword”
page-feature-lesson = Lesson
page-feature-exercise = Wording of an exercise
page-privacy-kept-study = Of lessons and exercises: what you wrote and chose, a model's words, the names of the functions and the inputs that you predicted for. None of it enters a record.
