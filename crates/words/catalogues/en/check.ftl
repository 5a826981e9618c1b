## Checking records.

not-a-record = This is not a learning record that LearnTrace wrote.
    .next = Ask for the HTML, Word or Markdown file from the student's “Hand in” screen. A PDF cannot be checked.
no-records-found = No learning record was found here.
    .next = Pick the folder or archive that holds the class's hand-ins and projects. If this is one student's project, add their hand-in.
check-record = Record
check-project = Project
check-shared = Also used by
check-commit = Commit checked
check-sections = Missing sections
check-matching = Matching
check-changed = Changed
check-missing = Missing
check-not-checkable = Not checkable
check-no-project = no project found
check-no-record = no record found
check-submission = Submission
check-pairing = Why this project
check-reasons = Reasons

## Why something has its state, or a record its project.

check-why-session = It rests on an AI session, which only the student has.
check-why-uncommitted = It rests on work that was not committed when the record was made.
check-why-imported = It was imported from an archive of the Python LearnTrace.
check-why-earlier = The record itself says that this evidence is no longer in the project.
check-why-no-git = The project has no `.git` folder, as with GitHub's “Download ZIP”, so its commits cannot be looked up.
check-why-git-unreadable = The project's `.git` cannot be read, or points to a repository that was not handed in.
check-why-history-incomplete = A part of the history is absent, as in a shallow clone or a damaged repository.
check-why-rewritten = The history seems to have been rebased, amended or squashed after the record was made, which changes hashes.
check-why-undecodable = The text is not UTF-8, and the record states no encoding that reads it.
check-why-unreadable = The file cannot be read here: it may be too large, stored in Git LFS, or a file of secrets.
check-why-masked = A mask hides what would tell the file or the text from others.
check-why-not-handed-in = The file is not in what was handed in. It may never have been committed, or lie outside this folder.
check-why-scope-unknown = It depends on what the student chose to have read, such as identities, branches and logs.
check-why-fewer-in-clone = The project holds fewer than this. It is a clone, which may lack a branch or a log that the student had.
check-why-log-read-differently = The log does not read as this sentence says. Another version of LearnTrace may have read it differently.
check-why-unknown-wording = LearnTrace's rules do not write this sentence, so its numbers and results were not compared. A model may have worded it, or it was edited.
check-why-citation-fails = It rests on a citation that could not be borne out.
check-why-commit-absent = No commit here has this hash, and none seems to be a rewritten copy. It may never have been pushed.
check-why-file-differs-now = No version that was handed in has this. The file may have been edited after the record was made.
check-why-uncited = This sentence has no citation. LearnTrace never writes it without one.
check-why-hash-differs = It names a commit that is not among those that it cites.
check-why-count-differs = The project does not give this number or these dates.
check-why-result-differs = No log that it cites shows this result.
check-why-inconsistent = It disagrees with the rest of the record.
check-why-same-submission = The record and the project were handed in together.
check-why-student-number = The project is named with the student's number.
check-why-full-name = The project is named with the student's whole name.
check-why-holds-commits = The project holds the first and the last commit of the record's work.
check-why-only-project = This is the only project, and it has the name in the record's title.
check-why-no-project = No project was found for this record.
check-why-no-record = No learning record was found for this.
check-why-word-or-pdf = A PDF or another document here is no hand-in that can be checked. Ask for the HTML, Word or Markdown file from LearnTrace.
check-why-not-a-zip = An archive here is RAR or of another kind that cannot be opened. Unpack it and check again.
check-why-zip-unopened = An archive here could not be opened. It may be damaged, be too large or have a password.
check-why-appendix-apart = The appendix is a file of its own, which was not handed in with the record.
check-why-teachers-choice = You chose the project.
check-why-absent = On the roster, but handed in nothing.
check-why-off-roster = Not found on the roster.

## The desk.

check-read = Read
check-read-yes = yes
check-note = Notes
check-length = Words: { $name }
appendix-alone = This is a hand-in's appendix, without the record itself.
    .next = Pick the record too.
seat-unknown = That hand-in is no longer in the download.
    .next = Open the download again.
oral-without-project = No project was found for this student, so every question comes from their record.
    .next = Choose their project, and make the orals again.
roster-unreadable = This roster could not be read. It may be damaged or have a password.
    .next = Open it in a spreadsheet program, and save it as .xlsx or CSV.
roster-web-page = This roster is a web page under a spreadsheet's name, as some school systems export it.
    .next = Open it in a spreadsheet program, and save it as .xlsx or CSV.
roster-no-students = No students were found in this file.
    .next = Give it a row of headings with “Name” or “Student number”, and one student on each row below.
roster-too-long = This roster has more than { $limit } rows.
    .next = Keep only the students of this class.
roster-numbers-rounded = A spreadsheet program has rounded the student numbers in this roster, as in 2.02E+11.
    .next = Use the roster as it was downloaded, or save it as .xlsx instead of CSV.
