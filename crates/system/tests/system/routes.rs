use learntrace_testing::stacks::files;

use crate::system;

fn routes(project: &str) -> Vec<String> {
    system(&files(project)).routes.iter().map(|it| format!("{} {}", it.method, it.url)).collect()
}

#[test]
fn a_cache_key_is_a_request_only_if_it_is_fetched() {
    let methods = |call: &str| {
        let server = "const app = express();\napp.get('/plants', list);";
        let requests = system(&[("client.js", call), ("server.js", server)]).requests;
        String::from_iter(requests.into_iter().map(|it| it.method))
    };
    for fetcher in ["", ", fetcher", ", url => load(url)", ", async (key) => load(key)"] {
        assert_eq!(methods(&format!("useSWR('/plants'{fetcher})")), "GET", "{fetcher}");
    }
    for fetcher in ["() => load()", "async () => load()", "key => load()", "listPlants"] {
        assert_eq!(methods(&format!("useSWR('/plants', {fetcher})")), "", "{fetcher}");
    }
}

#[test]
fn a_catch_all_that_only_refuses_is_no_route() {
    let project = "--- a.js
const app = express();
app.get('/a/*', (req, res) => res.status(404).send(req.url));
app.all('/b/*', (req, res) => res.json({ hint: 'No such thing' }));
app.all('/c/*', notFound);
app.get('/files/*', (req, res) => has(req) ? give(req, res) : res.sendStatus(404));
app.all('/proxy/*', (req, res) => res.json(forward(req)));
--- a.py
@app.route('/d/<path:rest>')
def lost(rest):
    abort(404)
";
    assert_eq!(routes(project), ["GET /files/*", "ANY /proxy/*"]);
}

#[test]
fn membership_ownership_and_access_are_guarded() {
    let count = |middleware: &str| {
        let server = format!("const app = express();\napp.get('/a', {middleware}, list);");
        system(&[("a.js", &server)]).routes[0].guards.len()
    };
    for guard in ["clubMemberMiddleware()", "checkOwnership", "requireAccess('a')", "canEdit()"] {
        assert_eq!(count(guard), 1, "{guard}");
    }
    for other in ["uploadMemberPhoto", "accessLogMiddleware()", "validateMember", "cors()"] {
        assert_eq!(count(other), 0, "{other}");
    }
}

#[test]
fn views_have_the_methods_that_are_plain_to_see() {
    let project = "--- urls.py
from django.views.generic import TemplateView
from views import *
urlpatterns = [path('a', A.as_view()), path('b', B.as_view()), path('c', c), path('d', D.as_view()),
    path('e', TemplateView.as_view()), path('f', F.as_view({'post': 'create'}))]
router.register('f', F)
--- views.py
import rest_framework
class A(APIView):
    def put(self): pass
class B(generics.ListCreateAPIView): pass
@api_view(['DELETE'])
def c(request): pass
class D(OurBase):
    def get(self): pass
class F(ReadOnlyModelViewSet):
    @action(detail=True, methods=['post'])
    def lend(self): pass
";
    assert_eq!(
        routes(project).join(", "),
        "PUT /a, GET /b, POST /b, DELETE /c, ANY /d, GET /e, POST /f, GET /f/, GET /f/<pk>/, POST /f/<pk>/lend/"
    );
}

#[test]
fn a_page_handler_has_the_methods_that_it_keeps_to() {
    for (body, expected) in [
        ("if (req.method !== 'POST') return res.end(); save();", "POST /api/a"),
        ("if (req.method === 'PUT') { save(); }", "PUT /api/a"),
        (
            "switch (req.method) { case 'GET': a(); case 'PUT': b(); default: res.status(405); }",
            "GET /api/a PUT /api/a",
        ),
        ("if (req.method === 'POST') { save(); } else { list(); }", "ANY /api/a"),
        ("fetch(url, { method: 'POST' });", "ANY /api/a"),
    ] {
        let project =
            format!("--- pages/api/a.js\nexport default function a(req, res) {{ {body} }}");
        assert_eq!(routes(&project).join(" "), expected, "{body}");
    }
}

#[test]
fn an_address_that_only_adds_a_query_to_another_reaches_its_route() {
    let server = "const app = express();\napp.get('/api/books', list);\n";
    for built in ["`${BOOKS}?page=${page}`", "BOOKS + '?page=' + page"] {
        let client = format!(
            "const BOOKS = '/api/books';\nfunction shelf(page) {{\n  let url = {built};\n  return fetch(url);\n}}\n"
        );
        let system = crate::system(&[("server.js", server), ("shelf.js", &client)]);
        assert_eq!(Vec::from_iter(system.requests.iter().map(|it| it.route)), [Some(0)], "{built}");
    }
}

#[test]
fn pages_behind_one_script_have_its_address() {
    let found = system(&[
        ("site/index.php", "<?php $page = $_GET['p']; include('pages/' . $page . '.php');"),
        ("site/pages/lend.php", "<?php lend($_POST['book']); ?><form method=\"post\"></form>"),
    ]);
    let urls = Vec::from_iter(found.routes.iter().map(|it| &*it.url));
    assert_eq!(urls, ["/site/index.php", "/site/index.php?p=lend"]);
    assert_eq!(found.requests[0].url, urls[1]);
}

#[test]
fn a_route_file_is_not_answered_by_the_namesake_in_another() {
    let found = system(&[
        ("app/api/auth/route.js", "const handler = Auth(options);\nexport { handler as POST };\n"),
        (
            "app/api/loans/route.js",
            "export async function POST(request) {\n  return lend(request);\n}\n",
        ),
    ]);
    assert_eq!(found.routes.len(), 2);
    assert!(found.routes.iter().all(|it| it.handler.path == it.place.path), "{:?}", found.routes);
}
