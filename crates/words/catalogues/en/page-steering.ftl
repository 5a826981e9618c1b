## The list of topics, citations in an answer, and a model's wording of a question.

page-built = This is what we think you built
page-built-link = Your topics
page-built-lead = Each topic has one question, and the first few name the work in your record. Correct whatever is wrong, now or later.
page-built-none = No topic is listed. You can add one from your files and commits.
page-built-start = Answer the questions
page-built-more = More topics ({ $count })
page-built-dropped = Dropped
page-built-another = Another question
page-built-rename = Rename
page-built-merge = Merge
page-built-drop = Drop
page-built-drop-answered = You have answered on this topic, and that answer stays in your hand-in. To take it out, open the question and take it out there.
page-built-drop-sure = Drop it and keep my answer
page-built-includes = Includes “{ $name }”.
page-built-separate = Separate
page-built-added = added by you
page-built-answered = answered
page-built-name = What do you call it?
page-built-save = Save the name
page-built-unname = Use the first name again
page-built-into = It is part of
page-built-merge-sure = Merge them
page-built-merge-note = They then go by that name. Every answer stays.
page-built-answer-stays = Your answer stays in the hand-in.
page-built-take-back = Bring it back
page-another-question = Another question on this topic
page-own-topic = Add a topic
page-own-topic-name = What did you build?
page-own-topic-search = Find files and commits
page-own-topic-files = Its files
page-own-topic-commits = Its commits
page-own-topic-add = Add it and ask me about it
page-own-topic-ticked = { $count ->
    [0] Name it, and tick at least one file or commit.
   *[other] { $count } ticked
}
page-own-topic-closed = It gets a general question now, and one about its code when the project is next read.
page-cite = Cite { $name }
page-cited = Cited in this answer
page-cite-lines = Pick lines
page-cite-heading = Which lines should your teacher see?
page-cite-file = File
page-cite-reopen = Open the project again to pick lines.
page-cite-hint = Click the number of the first line and then of the last, or type them below. At most { $count } lines are shown.
page-cite-first = First line
page-cite-last = Last line
page-cite-preview = The hand-in will show
page-cite-save = Cite these lines
page-cite-bare = Cite it without lines
page-assistant-sharpen = Sharpen this question
page-feature-sharpen = Sharpening a question
page-sharpened-by = Worded by { $model }
page-sharpened-take = Use this wording
page-sharpened-taken = In use
page-sharpened-note = The topic and the evidence stay. Your record will say that a model worded the question.
page-sharpened-undo = Use the first wording again
