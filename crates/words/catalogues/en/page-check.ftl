## Checking records.

page-check = Check a record
page-check-lead = Each citation is looked up in the student's project, on this computer. Nothing is stored, and nothing is scored.
page-check-one = One student
page-check-pick = Pick the hand-in (HTML or Markdown)
page-check-drop = Or drop the hand-in and the project here.
page-check-foreign = None matches at all. Is this the right project?
page-check-needs-record = Now pick or drop this student’s hand-in.
page-check-needs-project = Now open or drop this student’s project.
page-check-class = A whole class
page-check-class-lead = One folder or zip that holds the hand-ins and the projects, such as the download from your course site.
page-check-folder = Open the class's folder
page-check-zip = Open the class's zip
page-check-sections = Missing sections
page-check-summary = Citations and sentences: { $count }. { $faults ->
        [0] None is changed or missing.
       *[other] Changed or missing: { $faults }, which come first under each record.
    }{ $unknown ->
        [0] {""}
       *[other] {" "}Not checkable: { $unknown }.
    }
page-check-complete = None
page-check-commit = Commit checked
page-check-shared = Also used by { $names }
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
page-check-csv = Download CSV
page-check-meaning = “Matching” means that the project holds what the record quotes, or gives the hash, count or test result that it states. It does not prove authorship, and the student’s own words are not checked. “Not checkable” is no fault, and always gives its reason.
page-matching = Matching
page-changed = Changed
page-missing = Missing
page-not-checkable = Not checkable
