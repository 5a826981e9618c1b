## The student's own topics and citations, and a model's wording of a question.

ask-added = { topic-opening }What was the hardest decision in it, and how did you check the result?
    .title = { topic-title }
    .basis = The student chose these commits for it.
why-added = You added this topic. Its files and commits show that there was work, but not what it meant to you.
subject-topic = A topic's name
questions-topics = What we think you built
questions-topic = : `{ $files }` ({ $count ->
        [one] question
       *[other] questions
    } { $numbers })
questions-worded-by = Worded by a model
question-sharpened = A model, `{ $model }`, worded this question.
cited-by-student = Cited by the student
cited-file = `{ $path }`
cited-line = line { $first }
cited-lines = lines { $first }–{ $last }
cited-separator = ,{" "}
cited-earlier = That citation is of an earlier state of the project.
cited-lines-changed = Lines that you cited from this file have changed since. The hand-in shows them as they were, and says so.
    .next = To show today's lines, remove the citation under your answer and cite the file again.
