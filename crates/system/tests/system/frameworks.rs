use expect_test::expect;
use learntrace_testing::stacks::*;

use crate::{check, system};

#[test]
fn spring_with_mybatis_and_vue() {
    check(
        SPRING,
        expect![[r#"
            Vue in web/package.json:1, used by 1
            Spring Boot in server/pom.xml:2, used by 0
            MySQL in server/application.yml:4, used by 1
            MyBatis-Plus in server/pom.xml:4, used by 0
            axios in web/package.json:1, used by 1
            GET /shop/orders [LoginInterceptor] is server/OrderController.java:5 list
            GET /shop/orders/all is server/OrderController.java:5 list
            GET /shop/orders/{id} [LoginInterceptor] is server/OrderController.java:7 one
            POST /shop/orders/place [LoginInterceptor] [authenticated] [PreAuthorize] is server/OrderController.java:9 place
            web/src/api.js:3 one sends GET /shop/orders/{id} to /shop/orders/{id}
            web/src/api.js:4 all sends GET /shop/orders/all to /shop/orders/all
            web/src/api.js:5 place sends POST /shop/orders/place to /shop/orders/place
            web/src/api.js:6 lost sends DELETE /shop/orders/place to nothing
            buyer(*id, friend>buyer) in server/Buyer.java:1 Buyer
              Reads server/OrderMapper.xml:2 withBuyers for server/OrderMapper.java:2 withBuyers
              Reads server/OrderServiceImpl.java:6 place
            t_order(*id, buyer_id>buyer, key) in server/schema.sql:2
              Writes server/OrderMapper.java:3 drop
              Reads server/OrderMapper.xml:2 withBuyers for server/OrderMapper.java:2 withBuyers
              Writes server/OrderServiceImpl.java:5 place
              Reads server/OrderServiceImpl.java:8 all"#]],
    );
}

#[test]
fn express_with_its_orms_and_clients() {
    check(
        EXPRESS,
        expect![[r#"
            Express in app.js:1, used by 3
            POST /api/auth/login is routes/auth.js:2
            GET /api/auth/me [verifyToken] is routes/auth.js:5 me
            PUT /api/auth/me [verifyToken] [isAdmin] is routes/auth.js:5 me
            GET /api/notes/:id [requireLogin] is controllers/notes.js:1 show
            GET /api/notes/mine [requireLogin] is controllers/notes.js:2 mine
            POST /api/notes [requireLogin] is controllers/notes.js:3 add
            GET /api/tags is routes/tags.js:3
            client/page.jsx:5 Page sends GET /api/notes/mine to /api/notes/mine
            client/page.jsx:6 Page sends GET /api/notes/{id} to /api/notes/:id
            client/page.jsx:7 Page sends POST /api/notes to /api/notes
            client/page.jsx:8 Page sends GET //example.org/api/notes/7/stars to nothing
            client/page.jsx:10 Page sends GET /api/tags to /api/tags
            mini/pages/in.js:2 signIn sends POST /api/auth/login to /api/auth/login
            Badges(name, holder>people) in models.js:4 Badge
            note_tags() in routes/tags.js:3 GET /
              Reads routes/tags.js:3 GET /
            notes(*_id, text, owner>people) in models.js:1 Note
              Reads controllers/notes.js:1 show
              Writes controllers/notes.js:5 add
            people(*id) in models.js:3 User
              Reads routes/auth.js:2 POST /login
            tags(*id, by>people) in models.js:6
              Reads routes/tags.js:3 GET /"#]],
    );
}

#[test]
fn next_and_nest_with_prisma_and_typeorm() {
    check(
        NEXT,
        expect![[r#"
        PostgreSQL in prisma/schema.prisma:2, used by 1
        GET /api/posts/[id] is app/(shop)/api/posts/[id]/route.ts:1 GET
        DELETE /api/posts/[id] [withAuth] is app/(shop)/api/posts/[id]/route.ts:2 DELETE
        GET /cats/:id [Keeper] is cats.controller.ts:3 find
        ANY /api/hello [getToken] is pages/api/hello/index.ts:1 hello
        src/api/client.ts:1 client sends DELETE /api/posts/7 to /api/posts/[id]
        cats(*id, ownerId>User) in cats.controller.ts:7 Cat
          Reads cats.controller.ts:5 find
        posts(*id, by>User) in prisma/schema.prisma:4 Post
          Reads app/(shop)/api/posts/[id]/route.ts:1 GET
          Writes app/(shop)/api/posts/[id]/route.ts:2
        User(*id) in prisma/schema.prisma:10 User"#]],
    );
}

#[test]
fn flask_and_fastapi_with_sqlalchemy() {
    check(
        FLASK,
        expect![[r#"
        FastAPI in requirements.txt:3, used by 0
        Flask in requirements.txt:1, used by 1
        DELETE /v1/items/{id} [verify_token] [get_current_user] is api/routers/items.py:2 drop
        GET /blog/<int:id>/edit [login_required] is blog/views.py:2 edit
        POST /blog/<int:id>/edit [login_required] is blog/views.py:2 edit
        blog/templates/edit.html:1 sends POST /blog/<int:id>/edit to /blog/<int:id>/edit
        client.py:1 sends DELETE /v1/items/{id} to /v1/items/{id}
        log(*id, post_id~post) in api/routers/items.py:6
        people(*id) in blog/views.py:13 Person
          Writes api/routers/items.py:4 drop
        post(*id, by>people) in blog/views.py:9 Post
          Reads blog/views.py:5 edit
          Writes blog/views.py:6 edit"#]],
    );
}

#[test]
fn django_with_its_templates() {
    check(
        DJANGO,
        expect![[r#"
            Django in shop/models.py:1, used by 4
            ANY /shop/buy/<int:id>/ [login_required] is shop/views.py:3 buy
            ANY /shop/shelf/(?P<id>\d+)/ [LoginRequiredMixin] is shop/views.py:5 Shelf
            GET /api/books/ [IsAuthenticated] is shop/views.py:7 Books
            POST /api/books/ [IsAuthenticated] is shop/views.py:7 Books
            GET /api/books/<pk>/ [IsAuthenticated] is shop/views.py:7 Books
            PUT /api/books/<pk>/ [IsAuthenticated] is shop/views.py:7 Books
            PATCH /api/books/<pk>/ [IsAuthenticated] is shop/views.py:7 Books
            DELETE /api/books/<pk>/ [IsAuthenticated] is shop/views.py:7 Books
            shop/templates/book.html:1 sends POST /shop/buy/<int:id>/ to /shop/buy/<int:id>/
            shop/templates/book.html:2 sends GET /api/books/3/ to /api/books/<pk>/
            shop_book(*id, writer_id>writers) in shop/models.py:8 Book
              Writes shop/views.py:4 buy
            shop_book_fans(book_id>shop_book, writer_id>writers) in shop/models.py:10
            writers(*id) in shop/models.py:5 Writer"#]],
    );
}

#[test]
fn aspnet_with_entity_framework() {
    check(
        ASPNET,
        expect![[r#"
        ASP.NET Core in Gym.csproj:1, used by 0
        SQL Server in Gym.csproj:1, used by 0
        GET /api/Users/{id} [Authorize] is Controllers/Users.cs:6 One
        POST /login is Controllers/Users.cs:8 Login
        POST /Home/Edit/{id?} is Controllers/Users.cs:14 Edit
        GET /cards/{id} [RequireAuthorization] is Program.cs:2
        Views/Home/Edit.cshtml:1 sends POST /Home/Edit to /Home/Edit/{id?}
        Views/Home/Edit.cshtml:2 sends GET /api/users/{id} to /api/Users/{id}
        member_cards(*Number, HolderId>Users) in Db.cs:3 Card
        Users(*UserId) in Db.cs:2 User"#]],
    );
}

#[test]
fn gin_with_gorm() {
    check(
        GIN,
        expect![[r#"
        Gin in go.mod:2, used by 0
        POST /v1/login is main.go:10 login
        DELETE /v1/topics/:id [middleware.JWTAuth] [AdminOnly] is topics/topics.go:12 drop
        topics(*id, title) in topics/topics.go:2 Topic
          Writes topics/topics.go:13 drop"#]],
    );
}

#[test]
fn plain_php_and_laravel() {
    check(
        PHP,
        expect![[r#"
        PHP in database/clubs.php:1, used by 6
        MySQL in site/post.php:3, used by 1
        POST /club/join [auth] is routes/web.php:3 join
        GET /about is routes/web.php:5 about
        ANY /site/admin/list.php [auth_check.php] is site/admin/list.php:1
        ANY /site/post.php [$_SESSION['user']] is site/post.php:1
        resources/views/join.blade.php:1 sends POST /club/join to /club/join
        site/admin/list.php:2 sends POST /site/post.php to /site/post.php
        site/post.php:6 sends POST /site/post.php to /site/post.php
        clubs(*id, post_id>posts) in database/clubs.php:4
        posts() in site/post.php:4
          Writes site/post.php:4"#]],
    );
}

#[test]
fn servlets_with_jsp() {
    check(
        SERVLETS,
        expect![[r#"
        JSP in web/edit.jsp:1, used by 1
        GET /books/* [AuthFilter] is src/Books.java:3 doGet
        POST /books/* [AuthFilter] is src/Books.java:4 doPost
        ANY /login is src/Login.java:1 Login
        web/edit.jsp:1 sends POST /books/save to /books/*
        web/edit.jsp:2 sends GET /login to /login
        books() in src/Books.java:5 doPost
          Writes src/Books.java:5 doPost"#]],
    );
}

#[test]
fn an_unknown_base_leads_to_the_one_handler_that_fits_by_a_written_word() {
    let server = "const app = express(), books = Router(), spare = Router();\n\
        books.get('/', list);\nspare.get('/:id', list);\nfunction list() {}\n\
        app.use('/api/books', books);\napp.use('/api/v1/books', books);\n\
        app.get('/staff/loans', () => 1);\napp.get('/guest/loans', () => 2);";
    let client = "const BASE = process.env.API;\n\
        fetch(`${BASE}/books`);\nfetch(`${BASE}/loans`);\nfetch(`${BASE}/fines`);\nfetch('/fines');";
    let system = system(&[("server.js", server), ("client.js", client)]);
    let reached = system.requests.iter().map(|it| it.route.map(|it| &*system.routes[it].url));
    assert_eq!(Vec::from_iter(reached), [Some("/api/books"), None, None, Some("/:id")]);
}

#[test]
fn migrations_drop_and_rename_tables_and_a_reset_script_does_not() {
    let first =
        "CREATE TABLE shelf (id INT);\nCREATE TABLE reader (id INT);\nCREATE TABLE loan (id INT);";
    let second = "DROP TABLE shelf;\nALTER TABLE reader RENAME TO member;\n\
        CREATE TABLE new_loan (id INT);\nDROP TABLE loan;\nALTER TABLE new_loan RENAME TO loan;";
    let found = system(&[
        ("migrations/1.sql", first),
        ("migrations/2.sql", second),
        ("migrations/3.sql", "DROP TABLE IF EXISTS fine;\nCREATE TABLE fine (id INT);"),
        ("reset.sql", "DROP TABLE member;\nDROP TABLE fine;"),
    ]);
    assert_eq!(Vec::from_iter(found.tables.iter().map(|it| &*it.name)), ["fine", "loan", "member"]);
}

#[test]
fn a_mock_servers_handlers_are_no_requests() {
    let count = |module: &str| {
        let client = format!("import {{ http }} from '{module}';\nhttp.get('/plants', reply);");
        let server = "const app = express();\napp.get('/plants', list);";
        system(&[("client.js", &client), ("server.js", server)]).requests.len()
    };
    assert_eq!((count("./http"), count("msw")), (1, 0));
}

#[test]
fn packages_are_known_by_the_names_that_code_uses() {
    let found = system(&[
        ("a.R", "library(data.table)\nrequire(\"Rcpp\")\nfit <- lme4::lmer(y)\n# caret::train(y)"),
        (
            "security/jwt.py",
            "from jose import jwt\nimport flask_socketio\njwt.encode(a)\nflask_socketio.emit(a)",
        ),
    ]);
    let used = found.stack.iter().filter(|it| it.uses.len() == 1).map(|it| it.name);
    assert_eq!(Vec::from_iter(used), ["JWT", "Rcpp", "data.table", "lme4", "Socket.IO"]);
}

#[test]
fn an_import_that_nothing_uses_is_no_part_of_the_stack() {
    let names = |path, text| Vec::from_iter(system(&[(path, text)]).stack.iter().map(|it| it.name));
    assert_eq!(
        names("a.py", "import numpy as np\nimport pandas as pd\nrows = pd.read_csv(at)"),
        ["pandas"]
    );
    assert_eq!(names("a.py", "import numpy as np\nhalf = np.pi / 2"), ["NumPy"]);
    let cache = "import org.springframework.data.redis.core.RedisTemplate;\nclass A {\n// RedisTemplate cache;\n}";
    assert_eq!(names("A.java", cache), [""; 0]);
    let live = cache.replace("// ", "");
    assert!(system(&[("A.java", &live)]).stack.iter().any(|it| it.name == "Redis"));
    let left_over = "import { forwardRef } from 'react';\nimport { Module } from '@nestjs/common';\n@Module({})\nexport class App {}";
    assert_eq!(names("app.ts", left_over), ["NestJS"]);
}
