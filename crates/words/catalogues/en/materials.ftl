## Folders

project-empty = This folder has no project files in it.
    .next = Choose the folder that holds your code. If it is in a cloud drive, download it first.
project-no-git = This folder has no Git history, so the record cannot draw on commits.
    .next = If it is part of a repository, choose the folder above it that holds `.git`. Safari hides `.git`, so there, zip the project and open the zip. A zip downloaded from GitHub has no history: zip your own copy. If you did not use Git, just carry on.
project-git-in-subfolders =
    { $count ->
        [one] This subfolder is a Git repository, but the folder you opened is not.
       *[other] This is one of { $count } Git repositories inside the folder you opened, which is not one itself.
    }
    .next = Choose the repository that holds your project, so that its history can be read.
project-nested-repositories =
    { $count ->
        [one] This subfolder is a Git repository of its own, so its history is not read.
       *[other] This is one of { $count } subfolders that are Git repositories of their own, so their history is not read.
    }
    .next = If your work is in there, open that folder as the project.
project-unreadable = This folder could not be opened.
    .next = Check that it is still there and that you are allowed to read it, then open it again.
project-folders-unreadable =
    { $count ->
        [one] This folder could not be opened, so its files are not listed.
       *[other] This is one of { $count } folders that could not be opened, so their files are not listed.
    }
    .next = If your work is in there, check that you are allowed to read it, then open the project again.
project-links =
    { $count ->
        [one] This is a link to another place, and links are never followed.
       *[other] This is one of { $count } links to other places, and links are never followed.
    }
    .next = If it leads to something that belongs in your record, copy that into the project.
project-too-many-files = This folder holds more than { $limit } files and folders. The most deeply nested ones were left out.
    .next = Open the project’s own folder, or add data and downloads to `.gitignore`.
project-too-deep = Folders here are nested more than { $limit } deep. What lies deeper was left out.
    .next = Move any files that matter nearer to the top of the project.

## Zips

zip-not-zip = This file is not a zip.
    .next = Open the project folder itself, or compress it as a .zip and open that.
zip-other-format = This is a { $format } archive, and only zips can be opened.
    .next = Unpack it and open the folder, or compress the folder again as a .zip. Renaming the file is not enough.
zip-damaged = This zip is damaged or incomplete, so it was not opened.
    .next = Download or make it again, as a single file, or open the project folder itself.
zip-encrypted = This zip has a password, so it was not opened.
    .next = Unpack it with the password and open the folder, or zip it again without one.
zip-path-escapes = This zip names files outside its own folder, which is unsafe, so it was not opened.
    .next = Make a new zip by right-clicking the project folder and compressing it.
zip-too-large = This zip would unpack to more than { $limit_gib } GiB, so it was not opened.
    .next = Zip the project again without data sets, dependencies and build output, or open the folder itself.
zip-names-encoding = Some file names in this zip are not UTF-8, and were read as { $encoding }.
    .next = If they look wrong, choose another encoding (on the command line, for example: `--encoding big5`).
zip-unknown-compression =
    { $count ->
        [one] One file in this zip is compressed in an unusual way and cannot be read.
       *[other] { $count } files in this zip are compressed in an unusual way and cannot be read.
    }
    .next = Zip the project again with the standard method (Deflate), or unpack it and open the folder.
zip-duplicate-names = This zip holds several files with the same path. The last of each was used.
    .next = To be sure of which version is read, make a new zip of the project folder.

## Documents

document-empty = This document has no text in it.
    .next = If it should have, check that it was saved. Text inside pictures is not read.
document-scanned = This file holds no text, only pictures such as a scan. It is recorded as a file only.
    .next = Use the original Word or Markdown file, or export a PDF in which the text can be selected.
document-encrypted = This document has a password. It is recorded as a file only.
    .next = Save a copy without the password in the project, and open the project again.
document-damaged = This document is damaged, or is not in the format that its name says. It is recorded as a file only.
    .next = Open it in its own program and save it again.
document-partly-damaged = Part of this document could not be read, and may be damaged. The rest was read.
    .next = Open it in its own program and save it again.
document-other-format = This file’s format ({ $format }) cannot be read. It is recorded as a file only.
    .next = Open it in its own program and use Save As or Export to make a .docx or PDF. Renaming the file is not enough.
document-lfs-pointer = This is only a Git LFS placeholder; the document itself was not downloaded.
    .next = Run `git lfs pull` in the project, then open it again.
document-too-many-parts = This document has too many lines, marks or values, so not all of it was read.
    .next = Save the part that matters as a smaller file.
document-unpacks-too-large = This document unpacks to more than { $limit_mib } MiB, so not all of it was read.
    .next = Save the part that matters as a smaller file.
document-pages-scanned =
    { $count ->
        [one] Page { $first } holds only pictures, so no text was read from it.
       *[other] { $count } pages, starting at page { $first }, hold only pictures, so no text was read from them.
    }
    .next = If they are scans of text that matters, add the original document.
document-pages-unreadable =
    { $count ->
        [one] Some text on page { $first } could not be read, because of its font or damage to the file.
       *[other] Some text on { $count } pages, starting at page { $first }, could not be read, because of its font or damage to the file.
    }
    .next = Use the original Word, Markdown or LaTeX file, or export the PDF again.
archive-damaged = This { $format } archive could not be read. It may be damaged, have a password, or use a rare method.
    .next = Unpack it, and open the folder instead.
archive-too-large = This 7z or tar archive unpacks to more than { $limit_mib } MiB.
    .next = Unpack it, and open the folder instead.
