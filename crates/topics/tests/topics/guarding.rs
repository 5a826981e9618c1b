//! What stands before and around a change of stored data, each beside code that only looks like it.

use expect_test::expect;

use crate::{
    decisions::{asks, check},
    project,
};

const RENEW: &str = "def renew(loan, reader):
    if loan.renewals > 1:
        raise Refused('A loan is renewed only twice')
    if reader.fines > reader.deposit:
        raise Refused('Your fines exceed your deposit')
    loan_dao.update(loan.due + reader.term)
";

#[test]
fn rules_that_are_told_to_the_user_are_quoted_in_their_words() {
    project(&format!("--- renewing.py\n{RENEW}")).check(expect!["`renew` can refuse with “A loan is renewed only twice” and “Your fines exceed your deposit”. How did you decide what to refuse, and what could still get through?"]);
}

#[test]
fn refusals_count_only_before_a_change() {
    check("refusing", "a.py", RENEW, ("loan_dao.update(", "return max(0, "));
}

#[test]
fn what_every_form_says_is_no_rule() {
    let code = "def enrol(name, town):
    if not name:
        raise Refused('A reader is at least twelve')
    if not town:
        raise Refused('Only townsfolk may join us')
    reader_dao.insert(name, town, joined + term * 2)
";
    check("refusing", "a.py", code, ("A reader is at least twelve", "Please enter a name"));
}

#[test]
fn a_condition_gives_up_only_if_it_is_enough_by_itself() {
    let code = "def ship(order, depot):
    if order.stage != PAID:
        return False
    if depot.parcels >= depot.room:
        return False
    order_dao.update(order.weight + depot.load)
";
    let nested = "    if order.is_large:\n      if depot.parcels >= depot.room:";
    check("refusing", "a.py", code, ("    if depot.parcels >= depot.room:", nested));
}

const PRAISE: &str = "async function praise(film, words) {
  if (film.stars > words.length) {
    await reviews.insertOne({ words });
    await films.updateOne({ stars: film.stars + 1 });
  }
}
";

#[test]
fn two_calls_that_store_must_agree_unless_one_only_reads() {
    check("in-step", "a.js", PRAISE, ("films.updateOne", "films.findOne"));
}

#[test]
fn alternatives_are_not_steps_even_under_a_condition_that_a_teammate_wrote() {
    let either = PRAISE.replace(
        "    await films",
        "  } else {\n    film.seen = film.seen * 2 + 1;\n    await films",
    );
    for code in [either.clone(), either.replace("  if (", "»  if (")] {
        let asked = asks("a.js", &code);
        assert!(!asked.contains(&"in-step"), "{asked:?}");
    }
    let after_anothers_test = PRAISE.replace("  if (", "  film.seen = film.seen * 2 + 1;\n»  if (");
    assert!(asks("a.js", &after_anothers_test).contains(&"in-step"));
}

#[test]
fn a_store_that_is_asked_in_a_loop_is_asked_one_at_a_time() {
    let code = "def restock(order):
    for line in order.lines:
        shelf_dao.put_back(line.title, line.copies)
";
    check("one-by-one", "a.py", code, ("shelf_dao.put_back", "totals.append"));
}

#[test]
fn a_transaction_around_one_change_holds_nothing_together() {
    let code = "class Desk {
  @Transactional
  void lend(Book book) {
    if (book.copies > book.lent + book.held) {
      loanMapper.insert(book);
      bookMapper.update(book);
    }
  }
}
";
    check("transaction", "Desk.java", code, ("bookMapper.update", "bookMapper.selectOne"));
}

#[test]
fn a_delete_that_reports_its_success_is_no_cascade() {
    let code = "class Desk {
  void deleteReader(Reader reader) {
    if (reader.fines < reader.deposit + reader.credit) {
      readerMapper.delete(reader);
      loanMapper.deleteAll(reader);
      holdMapper.deleteAll(reader);
    }
  }
}
";
    let told = "reply.put(DELETE_SUCCESS, reader)";
    check("cascade", "Desk.java", code, ("holdMapper.deleteAll(reader)", told));
}

#[test]
fn a_long_call_is_quoted_with_its_brackets_closed() {
    let code = "--- a.js
async function removeReader(reader) {
  if (reader.fines < reader.deposit + reader.credit) {
    await loanCollection.deleteMany({ reader: reader.id, returned: true, renewed: false, kept: false });
    await holdCollection.deleteMany({ reader: reader.id, collected: true, renewed: false, kept: false });
    await readerCollection.deleteOne({ reader: reader.id, confirmed: true, renewed: false, kept: false });
  }
}
";
    let asked = project(code).asked(learntrace_words::Language::En).concat();
    assert!(asked.contains("Collection.deleteMany(…)`"), "{asked}");
}

#[test]
fn making_an_object_to_save_is_one_change() {
    let code = "async function enrol(given) {
  if (given.age > youngest + leeway) {
    const reader = await this.readerRepository.create(given);
    await this.readerRepository.save(reader);
  }
}
";
    check(
        "in-step",
        "a.ts",
        code,
        ("await this.readerRepository.create", "this.readerRepository.create"),
    );
}

#[test]
fn a_column_or_a_pause_in_a_loop_is_no_trip_to_a_store() {
    let code =
        "async def tidy(rows):\n    for col in rows:\n        name = await shelves.find_one(col)\n";
    for other in ["col.strip()", "await asyncio.sleep(1)"] {
        check("one-by-one", "a.py", code, ("await shelves.find_one(col)", other));
    }
}

#[test]
fn a_message_after_a_change_is_no_refusal() {
    let done = "fine_dao.delete(reader)\n        return reply('Your fines have been waived')";
    check("refusing", "a.py", RENEW, ("raise Refused('Your fines exceed your deposit')", done));
}
