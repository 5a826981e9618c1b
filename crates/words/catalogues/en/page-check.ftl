## Checking records.

page-check = Read and check
page-check-lead = Read each student’s own words beside their real code, keep notes, and print an oral for everyone. It all stays on this computer, and nothing is scored.
page-check-foreign = None matches at all. Is this the right project?
page-check-summary = Citations and sentences: { $count }. { $faults ->
        [0] None is changed or missing.
       *[other] Changed or missing: { $faults }.
    }{ $unknown ->
        [0] {""}
       *[other] {" "}Not checkable: { $unknown }.
    }
page-check-commit = Checked against commit { $commit }.
page-check-citations = Each citation and sentence
page-check-twin = It is now commit { $commit }.
page-check-reference = { $kind ->
    [commit] Commit { $target }
    [log] Test log { $target }
    [document] Document { $target }
    [file] File { $target }
    [session] AI session { $target }
    [uncommitted] Uncommitted work in { $target }
    [imported] Imported from { $target }
    [earlier] Earlier evidence { $target }
    [none] The appendix lacks this number.
   *[other] { $kind } { $target }
    }
page-check-line = The record has this line, and the project does not:
page-check-csv = CSV
page-check-meaning = “Matching” means that the project holds what the record quotes, or gives the hash, count or test result that it states. It does not prove authorship, and the student’s own words are not checked. “Not checkable” is no fault, and always gives its reason.
page-matching = Matching
page-changed = Changed
page-missing = Missing
page-not-checkable = Not checkable

## The desk.

page-desk-drop = Drop the download here, as Moodle, Canvas, 学习通 or GitHub Classroom gives it.
page-desk-drop-more = Add the course brief and a roster (CSV or Excel) in the same way, now or later. For one student, drop their hand-in and their project.
page-desk-folder = Open a folder
page-desk-files = Add files
page-desk-demo = Try a demo class
page-desk-demo-name = A synthetic demo class
page-desk-kept = Your notes on { $count ->
    [one] one hand-in are
   *[other] { $count } hand-ins are
} kept. Open the same download again to go on.
page-desk-roster = Roster: { $count }
page-desk-tally = Handed in: { $handed }. { $absent ->
    [0] {""}
   *[other] Nothing from: { $absent }.{" "}
}{ $unreadable ->
    [0] {""}
   *[other] No record to read: { $unreadable }.{" "}
}Read: { $read }.
page-desk-checking = Still checking: { $count }.
page-desk-excel = Export to Excel
page-desk-save = Save my notes
page-desk-close = Close the class
page-desk-views = Views of the class
page-desk-students = By student
page-desk-across = Across the class
page-desk-orals = Orals
page-desk-class = The class
page-desk-sort = Sort by
page-desk-by-team = Team
page-desk-by-unread = Unread first
page-desk-by-attention = Needs a look first
page-desk-team = Team { $count }
page-desk-with = Shares this project with { $names }.
page-desk-read = Read
page-desk-unread = Not read
page-desk-absent = Handed in nothing
page-desk-no-record = No record to read
page-desk-no-project = No project found
page-desk-off-roster = Not on the roster
page-desk-faults = { $count } not borne out by the project
page-desk-blank = { $count ->
    [one] One required part is
   *[other] { $count } required parts are
} blank
page-desk-project = Project:
page-desk-whole-download = the whole download
page-desk-pair = Choose the project
page-desk-pair-as-found = As LearnTrace found it
page-desk-pair-none = No project
page-desk-required = What the course requires
page-desk-own-words = In their own words
page-desk-nothing = nothing written
page-desk-length = { $count ->
    [one] 1 word
   *[other] { $count } words
}
page-desk-note = Your private note
page-desk-next = Mark read, and next
page-desk-keys = N does the same, or Ctrl+Enter in the note. J and K go down and up.
page-desk-earlier = On another hand-in: { $text }
page-desk-being-checked = Checking against the project…
page-desk-picture = A picture that the student supplied
page-desk-from-project = From the student’s project:
page-desk-from-hand-in = As the hand-in gives it:
page-desk-which = Section or question
page-orals-lead = For each student: their own claims beside the code, a topic that they did not write about, what to listen for, and room for notes. Five minutes take one page.
page-orals-minutes = Minutes for each student
page-orals-make = Make { $count ->
    [one] one oral
   *[other] { $count } orals
}
page-orals-progress = Only { $done } of { $count } are ready so far.

## Setting an assignment.

page-starts = Start from:
page-start-lab = A weekly lab
    .rule = You may ask AI to explain errors and ideas. Say what you asked and how you checked it. You must be able to explain every line that you hand in.
    .questions = Where did you get stuck, and what got you out?
page-start-team = A team project
    .rule = You may use AI. Tell of at least one suggestion that you kept, changed or refused, and why. Each member writes their own record.
    .questions =
        Which part was yours, and how does it connect to your teammates' work?
        What was the hardest bug, and how did you find its cause?
page-start-capstone = A capstone
    .rule = You may use AI, and must declare every tool. Tell of two or three episodes, with how you checked each result. You answer for all of the code at the defence.
    .questions =
        Which design did you consider and reject, and why?
        How do you know that the system does what it should?
        What are its limits today?
page-brief-due-on = Due on
page-brief-limit = Page limit
page-brief-bad-limit = The page limit must be a whole number from 1 to 100. For no limit, leave it empty.
page-brief-long-course = The course's name is longer than 200 characters.
page-brief-long-rule = The rule on AI use is longer than 4,000 characters.
page-brief-bad-questions = There can be at most 20 questions, of at most 500 characters each.
page-brief-bad-topics = There can be at most 20 topics. Each needs a name and a keyword, of at most 100 characters.
page-brief-preview = What students will see
page-brief-giving = Give it to your students
page-brief-hosted = I will put the brief beside this page on our site, so the link loads it
page-brief-link = The link:
page-brief-paragraph = A paragraph for the course site
page-brief-copy = Copy the paragraph
page-brief-copied = Copied.
page-announce = { $way ->
    [link] Open { $link } and pick your project's folder to write your learning record.
    [drop] Open { $link }, drop the attached course-brief.json on the page, and pick your project's folder to write your learning record.
   *[file] Open the attached learntrace.html in your browser, drop course-brief.json on the page, and pick your project's folder to write your learning record.
}
page-announce-hand-in = Hand in the HTML or Word file, together with a zip of your project that includes its hidden .git folder.
page-check-nothing = Nothing could be checked.
page-desk-unchecked = No Git history to check
page-orals-without = No oral for: { $names }.
