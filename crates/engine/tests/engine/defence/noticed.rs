//! What an examiner would notice is asked only where the code shows it.

use super::{agenda::sat, *};

/// `said` is among what is noticed in `faulty`, and nothing is once `mend` has been made.
#[track_caller]
fn check(path: &str, faulty: &str, said: &str, mends: &[(&str, &str)]) {
    let noticed = |code: &str| {
        let repo = started(&[("README.md", "# Work\n")]);
        repo.write(path, code).commit("Write it");
        let asked = sat(&repo, Language::En).into_iter();
        String::from_iter(asked.filter(|it| it.0.contains("may notice")).map(|it| it.1))
    };
    assert!(noticed(faulty).contains(said), "{}", noticed(faulty));
    for (from, to) in mends {
        assert!(faulty.contains(from));
        assert_eq!(noticed(&faulty.replace(from, to)), "", "{to}");
    }
}

const LOGIN: &str = "def login(name, password):\n    user = find(name)\n    if user is None:\n        return None\n    \
    if user.password != password:\n        raise Refused(name)\n    return start(user)\n";

#[test]
fn a_plain_password() {
    let mends = [
        ("user.password != password", "not bcrypt.checkpw(password, user.password)"),
        ("user.password", "confirm_password"),
        ("user.password", "password2"),
        ("    user = find", "    password = hashed(password)\n    user = find"),
    ];
    check("auth.py", LOGIN, "no code was found that hashes one", &mends);
}

#[test]
fn nothing_is_noticed_in_a_mock() {
    let repo = started(&[("README.md", "# Work\n")]);
    repo.write("src/mocks/auth.py", LOGIN).commit("Write it");
    assert!(sat(&repo, Language::En).iter().all(|it| !it.0.contains("may notice")));
}

#[test]
fn a_fast_hash() {
    let code = LOGIN.replace("!= password", "!= hashlib.md5(password).hexdigest()");
    let mends = [("hashlib.md5(password)", "hashlib.pbkdf2_hmac('sha256', password, salt, 9)")];
    check("auth.py", &code, "made to be fast", &mends);
}

#[test]
fn spliced_sql() {
    let code = "def search(name):\n    if not name:\n        return []\n    \
        rows = db.execute(\"SELECT * FROM book WHERE title = '\" + name + \"'\")\n    return rows.fetchall()\n";
    let mends = [
        ("'\" + name + \"'\"", "?\", (name,)"),
        ("book WHERE title = '\" + name + \"'\"", "\" + TABLE"),
    ];
    check("books.py", code, "puts values into the text of the query", &mends);
}

const ROUTES: &str = "const express = require('express');\nconst app = express();\n\
    app.post('/notes', signedIn, addNote);\napp.put('/notes/:id', signedIn, addNote);\napp.delete('/notes/:id', signedIn, drop);\n\
    function addNote(req, res) {\n  const owner = req.user.id;\n  if (!req.body.text) return res.sendStatus(400);\n  notes.push({ owner, text: req.body.text });\n  res.json(notes);\n}\n\
    function drop(req, res) {\n  const at = notes.findIndex((it) => it.id == req.params.id);\n  if (at < 0) return res.sendStatus(404);\n  notes.splice(at, 1);\n  res.json(notes);\n}\n";

#[test]
fn an_identity_from_the_client() {
    let code = ROUTES.replace("req.user.id", "req.body.userId");
    let mends = [("req.body.userId", "req.user.id"), ("!req.body.text", "owner != req.session.id")];
    check("server.js", &code, "an id that the caller chooses", &mends);
}

#[test]
fn a_route_without_its_neighbours_guard() {
    let code = ROUTES.replace("signedIn, drop", "drop");
    let mends = [
        ("at < 0", "at < 0 || !req.session.id"),
        ("signedIn, ", ""),
        ("delete('/notes/:id'", "post('/logout'"),
    ];
    check("server.js", &code, "No guard was found before DELETE /notes/:id", &mends);
}

#[test]
fn two_writes_with_no_transaction() {
    let code = "def pay(order, is_gift):\n    if order.total > 0:\n        db.execute(\"UPDATE wallet SET money = 0\")\n        note(order)\n    \
        db.execute(\"INSERT INTO receipt VALUES (1)\")\n    return order\n";
    let mends = [
        ("    return order", "    db.commit()"),
        ("note(order)", "return order"),
        ("    db.execute(\"INSERT", "    else:\n        db.execute(\"INSERT"),
    ];
    check("pay.py", code, "writes to wallet and then to receipt", &mends);
}

#[test]
fn a_model_that_is_scored_on_its_training_data() {
    let code = "def train(x, y):\n    model = RandomForestClassifier(n_estimators=50)\n    model.fit(x, y)\n    \
        if len(y) > 10:\n        print(model.score(x, y))\n    return model\n";
    let mends =
        [("score(x, y)", "score(x_test, y_test)"), ("model.score(x, y)", "model.predict(x)")];
    check("train.py", code, "which it was fitted on", &mends);
}
