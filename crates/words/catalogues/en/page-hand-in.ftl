## A project's home, and the path to a hand-in.

page-step-home = Home
page-next-answer = Start with the questions. Three good answers make a good record, and a few sentences each will do.
page-next-write = You have enough answers. Now add what no file can tell: your goal, your use of AI and what you learnt.
page-next-write-go = Write those parts
page-next-hand-in = There is enough for a hand-in. Give it a title, look it over and download it.
page-path = Your record
page-path-answers = Your decisions
page-path-episodes = If you used AI, tell of a time that mattered.
page-path-done = done
page-path-open = not yet
page-path-told = { $told } of the { $wanted } answers needed
page-path-told-enough = { $told ->
    [one] One answer
   *[other] { $told } answers
}, which is enough
page-path-lacking = Still to write: { $sections }
page-path-written = Written
page-path-enough = ✓ Enough for a hand-in
page-due = What is due
page-due-nothing = Nothing, as far as LearnTrace knows.
page-due-defence = Your defence is on { $day }
page-due-reviews = { $count ->
    [one] One exercise is
   *[other] { $count } exercises are
} due for review
page-logs-how = How to save a test log

## Arranging the record.

page-reword = Reword this heading
page-move-up = Move this section up
page-move-down = Move this section down
page-leave-out = Leave out
page-left-out = left out
page-put-back = Put back
page-pages = It prints on { $count ->
    [one] one page
   *[other] { $count } pages
}.
page-pages-within = It prints on { $count ->
    [one] one page
   *[other] { $count } pages
}, and your course allows { $limit }.
page-pages-over = It prints on { $count } pages, and your course allows { $limit }. Put the appendix in its own file, or leave out a section.
page-appendix-apart = Put the appendix in a file of its own
page-appendix-html = Appendix as HTML
page-appendix-word = Appendix as Word
page-appendix-markdown = Appendix as Markdown

## Checks that left no log.

page-supply-check = Show how you checked it
page-supply-picture = Add a screenshot
page-supply-steps = Steps by hand
page-supply-output = Notebook output
page-supply-note = Your record will say that you supplied it.
page-supply-did = What you tried
page-supply-saw = What you saw
page-supply-notebook = Pick from a notebook
page-supply-cell = Cell { $count }
page-supply-take = Use this
page-supply-printed = The output
page-supply-caption = What it shows
page-supply-attach = Attach it
page-supply-alt = Your picture
page-supply-remove-sure = Erase it for good
page-share-pictures = LearnTrace cannot mask a picture. Look for names, addresses and keys in each before you hand in.
page-picture = Look over the picture
page-picture-lead = Drag over anything private and black it out, or over the part that matters and crop to it. Only what you see here is kept.
page-picture-black = Black it out
page-picture-crop = Crop to it
page-picture-undo = Undo
page-picture-numbers = Mark an area by numbers
page-picture-left = From the left, %
page-picture-top = From the top, %
page-picture-width = Width, %
page-picture-height = Height, %
page-picture-keep = Attach the picture
page-picture-unread = This file is no picture that the browser can open.
    .next = Save it as PNG or JPEG, and pick it again.
page-appendix-shorter = This shortens it most. Leaving out “Stages of the work” comes next.
