## The overview of a project as a system.

overview-programs = They are { $count } separate programs.
overview-client = Its interface is built with { $names }.
overview-server = Its server is built with { $names }.
overview-answers = It has { $count ->
        [1] 1 route
       *[other] { $count } routes
    }{ $subjects ->
        [0] .
       *[other] , with the most under `{ $names }`.
    }
overview-database = It keeps data in { $names }.
overview-tables = { $count ->
        [1] 1 table or collection was found
       *[other] { $count } tables or collections were found
    }{ $used ->
        [0] .
       *[other] , and the code uses `{ $names }` most.
    }
overview-computing = It works on its data with { $names }.
overview-services = It calls on { $names }.
overview-starts = It starts in `{ $names }`.
overview-layer-pages = Pages
overview-layer-requests = Requests
overview-layer-api = API
overview-layer-logic = Services
overview-layer-data = Data access
overview-layer-tables = Tables
overview-layer-starts = Where it starts
overview-layer-core = The main work
overview-layer-inner = Parts of that work
overview-layer-shared = What the rest relies on
overview-layer-files = Largest files
overview-layer-programs = Programs
overview-routes = { $count ->
        [1] 1 route
       *[other] { $count } routes
    }
overview-requests = { $count ->
        [1] 1 request
       *[other] { $count } requests
    }
overview-queries = { $count ->
        [1] 1 query
       *[other] { $count } queries
    }
overview-lines = { $count ->
        [1] 1 line
       *[other] { $count } lines
    }
overview-files = { $count ->
        [1] 1 file
       *[other] { $count } files
    }
overview-uses = { $count ->
        [0] no use found
        [1] 1 read or write
       *[other] { $count } reads and writes
    }
overview-more-columns = and { $count } more
overview-column-key = { $name } (key)
overview-column-key-leads = { $name } (key) → { $table }
overview-column-leads = { $name } → { $table }
overview-column-suggests = { $name } → { $table }?
overview-for-client = Interface
overview-for-server = Server
overview-for-database = Database
overview-for-data-access = Data access
overview-for-security = Sign-in
overview-for-computing = Computing
overview-for-service = Outside services
overview-for-library = Libraries
overview-for-testing = Testing
overview-for-building = Building
overview-came = Added on { $day }
overview-replaced = Replaced { $old } on { $day }
overview-button = “{ $label }”
overview-writes = writes `{ $table }`
overview-reads = reads `{ $table }`
overview-side-client = Client
overview-side-server = Server
overview-side-database = Database
overview-side-program = Program
overview-step-press = Pressing “{ $label }” runs `{ $name }`.
overview-step-event = The event `{ $event }` runs `{ $name }`.
overview-step-call = `{ $from }` calls `{ $to }`.
overview-step-request = `{ $name }` sends `{ $request }`.
overview-step-form = A form in `{ $name }` sends `{ $request }`.
overview-step-guard = `{ $name }` checks the request first.
overview-step-route = { $assumes ->
        [0] `{ $name }` takes the request, as `{ $route }`.
       *[other] `{ $name }` takes the request as `{ $route }`, if a proxy or a setting makes up the difference in the prefix.
    }
overview-step-writes = `{ $name }` writes to `{ $table }`.
overview-step-reads = `{ $name }` reads from `{ $table }`.
overview-step-back = The answer comes back the same way, to `{ $name }`.
