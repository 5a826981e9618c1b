//! What a Python view says of itself, while its route is in another file: its guards and its methods.

use learntrace_base::{Order, among};
use serde::{Deserialize, Serialize};

use super::{marked_checks, method_of, methods_in};
use crate::{
    Findings,
    findings::{Lines, kept},
    guards::{Check, MOST_GUARDS, is_guard},
    text::{Code, Declaration, Mark, Shape},
    urls::kept_url,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    name: String,
    pub checks: Vec<Check>,
    /// Empty where its methods are not plain to see.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub method: String,
    /// Of a view set, whether it is about one object or about the list.
    pub is_detail: Option<bool>,
    /// What an `@action` adds to the address.
    pub suffix: String,
    /// The class's own function for it.
    pub function: Option<(String, Lines)>,
}

const MOST_ANSWERS: usize = 32;

/// Each action of a view set, with its method and whether it is about one object.
const ACTIONS: [(&str, &str, bool); 6] = [
    ("list", "GET", false),
    ("create", "POST", false),
    ("retrieve", "GET", true),
    ("update", "PUT", true),
    ("partial_update", "PATCH", true),
    ("destroy", "DELETE", true),
];

pub fn named<'a>(found: &'a Findings, name: &str) -> Option<&'a View> {
    found.views.binary_search_by(|it| (*it.name).cmp(name)).ok().map(|it| &found.views[it])
}

pub fn read(code: &Code, found: &mut Findings) {
    if code.find(code.all(), "django rest_framework MethodView flask_restful flask_restx").is_none()
    {
        return;
    }
    for view in code.members(code.all()).iter().filter(|it| it.shape != Shape::Field) {
        let mut checks = checks(code, view);
        let mut answers = match view.shape {
            Shape::Class => class_answers(code, view).unwrap_or_default(),
            _ => function_methods(code, view).into_iter().map(Answer::new).collect(),
        };
        checks.truncate(MOST_GUARDS);
        answers.truncate(MOST_ANSWERS);
        if !checks.is_empty() || !answers.is_empty() {
            found.views.push(View { name: kept(view.name), checks, answers });
        }
    }
    found.views.order_by(|a, b| a.name.cmp(&b.name));
}

impl Answer {
    fn new(method: &str) -> Self {
        Self { method: method.to_owned(), is_detail: None, suffix: String::new(), function: None }
    }
}

/// The functions that a framework's own class gives a view. `None` for any other class.
pub fn inherited(base: &str) -> Option<&'static str> {
    Some(match base {
        "View" | "APIView" | "GenericAPIView" | "ViewSet" | "GenericViewSet" | "MethodView"
        | "Resource" => "",
        "TemplateView" | "ListView" | "DetailView" | "ListAPIView" | "RetrieveAPIView" => "get",
        "FormView" | "CreateView" | "UpdateView" | "LoginView" | "ListCreateAPIView" => "get post",
        "DeleteView" => "get post delete",
        "CreateAPIView" | "TokenObtainPairView" | "TokenRefreshView" | "ObtainAuthToken" => "post",
        "UpdateAPIView" => "put patch",
        "DestroyAPIView" => "delete",
        "RetrieveUpdateAPIView" => "get put patch",
        "RetrieveDestroyAPIView" => "get delete",
        "RetrieveUpdateDestroyAPIView" => "get put patch delete",
        "ModelViewSet" => "list create retrieve update partial_update destroy",
        "ReadOnlyModelViewSet" => "list retrieve",
        "ListModelMixin" => "list",
        "CreateModelMixin" => "create",
        "RetrieveModelMixin" => "retrieve",
        "UpdateModelMixin" => "update partial_update",
        "DestroyModelMixin" => "destroy",
        _ => return None,
    })
}

fn function_methods(code: &Code, view: &Declaration) -> Vec<&'static str> {
    let methods = |mark: &Mark| match (mark.name, mark.open) {
        ("api_view", Some(open)) if code.inside(open).is_empty() => Some(vec!["GET"]),
        ("api_view" | "require_http_methods", Some(open)) => {
            Some(methods_in(code, code.inside(open)))
        }
        ("require_GET" | "require_safe", _) => Some(vec!["GET"]),
        ("require_POST", _) => Some(vec!["POST"]),
        _ => None,
    };
    view.marks.iter().find_map(methods).unwrap_or_default()
}

/// `None` where a base of the project's own may answer more.
fn class_answers(code: &Code, class: &Declaration) -> Option<Vec<Answer>> {
    let bases = code.items(class.parameters?).into_iter();
    let bases = Vec::from_iter(bases.filter_map(|it| code.path(it.start).0.pop()));
    let only_checks = |base: &str| {
        base.ends_with("Mixin")
            && (is_guard(base) || among(base, "UserPassesTestMixin SuccessMessageMixin"))
    };
    let given = bases.iter().filter(|it| !only_checks(it)).map(|it| inherited(it));
    let given = given.collect::<Option<Vec<_>>>()?.join(" ");
    let members = code.members(class.body.clone());
    let functions = || members.iter().filter(|it| it.shape == Shape::Function);
    let written = |it: &Declaration| (kept(it.name), code.lines(it.span.clone()));
    let answer = |name: &str, method: &str, is_detail| {
        let function = functions().find(|it| it.name == name).map(written);
        let is_answered = function.is_some() || among(name, &given);
        is_answered.then(|| Answer { is_detail, function, ..Answer::new(method) })
    };
    let mut answers = Vec::new();
    if bases.iter().any(|it| it.ends_with("ViewSet")) {
        answers.extend(ACTIONS.iter().filter_map(|it| answer(it.0, it.1, Some(it.2))));
        for function in functions() {
            let Some(open) = function.mark("action").and_then(|it| it.open) else { continue };
            let methods =
                code.named(open, "methods").map_or(vec!["GET"], |it| methods_in(code, it));
            let path = code.named_string(open, "url_path").unwrap_or(function.name);
            answers.extend(methods.into_iter().map(|method| Answer {
                is_detail: Some(
                    code.named(open, "detail").is_some_and(|it| code.is(it.start, "True")),
                ),
                suffix: kept_url(&format!("{path}/")),
                function: Some(written(function)),
                ..Answer::new(method)
            }));
        }
    } else {
        let names = ["get", "post", "put", "patch", "delete"];
        answers.extend(names.iter().filter_map(|it| answer(it, method_of(it)?, None)));
    }
    if let Some(allowed) = members.iter().find(|it| it.name == "http_method_names") {
        let allowed = methods_in(code, allowed.tail());
        answers.retain(|it| allowed.contains(&&*it.method));
    }
    Some(answers)
}

fn checks(code: &Code, view: &Declaration) -> Vec<Check> {
    let (wrapping, plain): (Vec<Mark>, Vec<Mark>) = view.marks.iter().partition(|it| {
        among(it.name, "permission_classes method_decorator authentication_classes")
    });
    let mut lists = Vec::from_iter(
        wrapping
            .iter()
            .filter(|it| it.name != "authentication_classes")
            .filter_map(|it| Some(code.inside(it.open?))),
    );
    if view.shape == Shape::Class {
        lists.extend(
            code.members(view.body.clone())
                .iter()
                .filter(|it| it.name == "permission_classes")
                .map(Declaration::tail),
        );
        lists.push(view.tail());
    }
    let is_base_view = |at: &usize| code.text(*at).ends_with("View") || code.is(at + 1, ".");
    let listed = lists.into_iter().flatten().filter(|it| !is_base_view(it));
    let listed = listed.filter_map(|at| Check::if_named_so(code.word(at)?, code.line(at)));
    marked_checks(code, &plain).into_iter().chain(listed).collect()
}
