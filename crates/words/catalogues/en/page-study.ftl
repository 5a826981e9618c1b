## The screens of Study.

page-map = Map
page-map-course = Course
page-source = Source
page-map-begin = Map the project's code
page-map-elsewhere = This link leads to a project that is not in this browser. Open its folder to go on to the same place.
page-stray = Which project is this?
page-stray-named = An earlier version kept a map, lessons and exercises under the folder name { $project }. Say which project they belong to, or open its folder. They are kept until then.
page-stray-unnamed = An earlier version kept these lessons and exercises apart from their project. Say which project they belong to, or open its folder. They are kept until then.
page-stray-link = This link knows only the folder's name, and several projects here have it.
page-stray-choice = { $project } ({ $time })
page-stray-waiting = Lessons and exercises from an earlier version may belong to this project, or to another of its name.
page-stray-decide = Say whose they are
page-map-lead = See where it starts, what calls what, and in which order to read it. No model is needed, and nothing leaves this computer.
page-map-make = Make the map
page-map-reopen = Open the project's folder to read its source. The code itself is never stored.
page-map-still = This browser has the project as it was when you picked it. Open it again to take in later changes.
page-map-checking = Looking for changes…
page-map-uncited = cites code that it was not shown
page-map-folders = Folders and files
page-map-whole = The whole project
page-map-unfold = Contents of { $name }
page-map-notices = { $count ->
        [one] One notice
       *[other] { $count } notices
    } about what was read
page-map-folder-needed = The model is shown the code, and the project's folder is not open.
    .next = Open the folder, and ask again.
page-map-assistant-lead = Ask about whatever is selected. You see the code that would be sent before it leaves. This conversation lasts until you reload.
page-map-name = Name and sum up these parts
page-map-starts = What the model would read first
page-quote-moved = (moved)
page-quote-changed = (changed since)
page-edge-possible = possible
page-edge-resolved-means = resolved call
page-edge-possible-means = possible call
page-edge-holds-means = contains
page-canvas = Run paths
page-canvas-of = Run paths of { $name }
page-canvas-reset = Reset
page-canvas-overview = Overview
page-canvas-follow = Follow the selection
page-canvas-more = { $count ->
        [one] Show 1 more entry point
       *[other] Show { $count } more entry points
    }
page-canvas-in = Zoom in
page-canvas-out = Zoom out
page-canvas-fit = Fit
page-canvas-list = As a list
page-canvas-drawing = As a drawing
page-canvas-keys = Drawing. Arrow keys move it, and plus and minus zoom.
page-canvas-expand = Expand { $name }: +{ $count }
page-canvas-collapse = Collapse { $name }
page-canvas-also = also leads to
page-canvas-full = The canvas is full. Collapse a box to make room.
page-canvas-empty = No code was found here. Open the folder that holds your source files, or look at what is ignored.
page-course-flows = How it runs
page-course-flows-lead = Follow each flow through its files, in the order of the calls.
page-course-modules = What it is built from
page-course-modules-lead = Each part comes after those that it relies on, unless they rely on each other.
page-drawer = About the selection
page-drawer-remark = From its own comment
page-drawer-more = And { $count } more.
page-drawer-history = Latest commits to this file
page-drawer-source = Read the source
page-source-none = Choose a file from the list, or press Ctrl+P or ⌘P.
page-source-rewritten = This is the file as it is now. The lines that you came from have since been rewritten or removed.
page-source-tabs = Open files
page-source-close = Close { $name }
page-source-definition = Go to definition
page-source-possible = Go to a possible definition
page-cell-code = Code cell
page-cell-prose = Text cell
page-line-cut = … { $count ->
        [one] 1 more character
       *[other] { $count } more characters
    }
page-palette = Go to… (Ctrl/⌘ P)
page-palette-field = A file, a function or a class
page-palette-hint = Shift+Enter searches the text of all files. :120 goes to a line.
page-palette-nothing = Nothing has that name.
page-palette-search = Search the text of all files for “{ $text }”
page-palette-searching = Searching…
page-palette-hits = { $count ->
        [one] One line
       *[other] { $count } lines
    } found.{ $unread ->
        [0] {""}
       *[other] {" "}Files that could not be read: { $unread }.
    }
page-palette-cut = These are the first { $count } lines. Type more to narrow them.
page-ignore = Ignored files
page-ignore-lead = One pattern on each line, as in .gitignore. The project's .gitignore and .tutorignore apply too, and dependencies, build output, caches, keys and the folders of coding agents are left out already. The project is then read again, so that the record, rehearsals and the map all leave these files out.
page-ignore-apply = Apply in this browser
page-ignore-save = Save into the project
page-feature-map-question = Question about the code
page-feature-map-names = Names for the map
