## Why a file counts as the student's work, or does not.

whose-written = Nothing suggests that it came from elsewhere.
whose-claimed = You said that it is your work.
whose-disowned = You said that it is not your work.
whose-ignored = An ignore file leaves it out.
whose-generated = A tool generated it.
whose-built-from = It is built from `{ $source }`.
whose-shell = { $tool } laid it out, and nobody has changed it.
whose-scaffold = { $tool } laid it out. Your later changes to it count.
whose-regenerated = A tool writes it, and keeps marked sections for the user. Your code in those sections counts.
whose-migration = A database migration, which a tool usually writes. Your later changes to it count.
whose-library = A library, to judge by its licence, its packaging or its folder.
whose-among-libraries = It came together with the libraries beside it.
whose-adapted = It began as someone else's code. Your changes to it count.
whose-signed = It names an author who never committed here, and nobody has changed it.
whose-dated = Its copyright is years older than the commit that added it, and nobody has changed it.
whose-among-copies = It came in one folder with much code by others, and nobody has changed it.
whose-bulk = It came with more code than anyone writes for one commit, and nobody has changed it.
whose-starter = Starter code, with places marked for you to fill in. What you added counts.
whose-handed-out = The commit that brought it says that it was given. What you changed later counts.
whose-likely-starter = It looks like starter code. The places marked for you to fill in count.
whose-draft = An earlier copy of `{ $successor }`.

code-set-apart = { $count ->
        [one] One code file does
       *[other] { $count } code files do
    } not look like your own work, so no question is about the code as it came: `{ $examples }`.
    .next = If that is wrong, correct it under “Whose code?” when you open the project. On the command line, `learntrace whose DIR` gives the reasons, and `--mine PATH` corrects one.
