use learntrace_system::Access;
use learntrace_testing::stacks::files;

use crate::system;

/// Each write as `table:line`.
fn writes(project: &str) -> String {
    let tables = system(&files(project)).tables;
    let writes = tables.iter().flat_map(|table| {
        let uses = table.uses.iter().filter(|it| it.access == Access::Writes);
        uses.map(|it| format!("{}:{}", table.name, it.place.first_line))
    });
    Vec::from_iter(writes).join(" ")
}

#[test]
fn sqlalchemy_writes_follow_the_variable() {
    let project = "--- models.py
class Plot(Base):
    __tablename__ = 'plots'
class Seed(Base):
    __tablename__ = 'seeds'
--- garden.py
def sow(db):
    item = Seed(name='pea')
    db.add(item)
    item = db.query(Plot).first()
    db.delete(item)
async def water(db):
    result = await db.execute(select(Plot))
    for bed in result.scalars():
        bed.wet += 1
        bed.dry = False
    await db.commit()
def preview(db):
    bed = db.get(Plot, 1)
    bed.wet = 0
def other(db, item):
    seed = SeedReply()
    seed.name = 'bean'
    db.add(item)
    db.commit()
def find(db) -> Seed: pass
def rename(db):
    it = find(db)
    setattr(it, 'name', 'oat')
    db.add_all([Plot(), Seed()])
    db.commit()
";
    assert_eq!(writes(project), "plots:5 plots:9 plots:24 seeds:3 seeds:23 seeds:24");
}

#[test]
fn other_orms_write_through_rows_too() {
    let django = "--- farm/models.py
from django.db import models
class Hen(models.Model): pass
class HenForm(ModelForm):
    class Meta:
        model = Hen
def feed(request):
    bird = get_object_or_404(Hen, pk=1)
    bird.save()
    Hen(name='a').save()
    form = HenForm(request.POST)
    form.save()
    hen = {}
    hen.update(a=1)
";
    for path in ["farm/models.py", "farm/models/hen.py", "farm/models/birds/hen.py"] {
        let django = django.replace("farm/models.py", path);
        assert_eq!(writes(&django), "farm_hen:8 farm_hen:9 farm_hen:11", "{path}");
    }
    let sequelize = "--- a.js
const Goat = sequelize.define('Goat', { name: STRING });
async function milk() {
  const it = await Goat.findByPk(1);
  await it.update({ name: 'a' });
}
";
    assert_eq!(writes(sequelize), "Goats:4");
    let entity_framework = "--- A.cs
class Cow { public int Id { get; set; } }
class Farm { public DbSet<Cow> Cows { get; set; } }
class Barn {
  void Feed() {
    var it = _context.Cows.Find(1);
    it.Weight++;
    _context.Add(new Cow());
    _context.SaveChanges();
  }
}
";
    assert_eq!(writes(entity_framework), "Cows:6 Cows:7");
    let jpa = "--- A.java
@Entity class Pig { @Id Long id; }
class Sty {
  @Transactional void feed() {
    Pig it = pigRepository.findById(1).orElseThrow();
    it.setFed(true);
  }
  void show() {
    Pig it = pigRepository.findById(1).orElseThrow();
    it.setFed(false);
    entityManager.persist(it);
  }
}
";
    assert_eq!(writes(jpa), "pig:5 pig:10");
}

#[test]
fn each_column_of_a_composite_key_is_marked() {
    let projects = [
        ("a.sql", "CREATE TABLE t (a INT REFERENCES u, b INT, c INT, PRIMARY KEY (`a`, `b`));"),
        (
            "a.py",
            "Table('t', m, Column('a'), Column('b'), Column('c'), PrimaryKeyConstraint('a', 'b'))",
        ),
        (
            "a.py",
            "class T(db.Model):\n a = Column()\n b = Column()\n c = Column()\n __table_args__ = (PrimaryKeyConstraint('a', 'b', name='k'),)",
        ),
        (
            "a.py",
            "import django\nclass T(Model):\n pk = CompositePrimaryKey('a', 'b')\n a = TextField()\n b = TextField()\n c = TextField()",
        ),
        (
            "a.kt",
            "@Entity(primaryKeys = [\"a\", \"b\"])\ndata class T(val a: Int, val b: Int, val c: Int)",
        ),
        (
            "a.js",
            "knex.schema.createTable('t', t => { t.text('a'); t.text('b'); t.text('c'); t.primary(['a', 'b']); })",
        ),
        (
            "a.cs",
            "[Table(\"t\")] class T { int a { get; } int b { get; } int c { get; } }\nclass D { void M() { m.Entity<T>().HasKey(it => new { it.a, it.b }); } }",
        ),
    ];
    for file in projects {
        let tables = system(&[file]).tables;
        let columns = Vec::from_iter(tables[0].columns.iter().map(|it| (&*it.name, it.is_key)));
        assert_eq!(columns, [("a", true), ("b", true), ("c", false)], "{file:?}");
    }
}

#[test]
fn only_the_owning_side_of_one_to_one_holds_a_key() {
    let models = "@Entity()
export class Cat {
  @OneToOne(() => Collar, (collar) => collar.cat)
  collar: Collar;
}
@Entity()
export class Collar {
  @OneToOne(() => Cat)
  @JoinColumn()
  cat: Cat;
}
";
    let tables = crate::system(&[("models.ts", models)]).tables;
    let keys = Vec::from_iter(tables.iter().map(|it| (&*it.name, it.references.len())));
    assert_eq!(keys, [("cat", 0), ("collar", 1)]);
}

#[test]
fn the_table_that_stands_for_a_view_in_a_dump_is_none() {
    let dump = "CREATE TABLE loan (id INT);\nCREATE TABLE overdue (id INT);\nDROP TABLE IF EXISTS overdue;\n\
        CREATE ALGORITHM=UNDEFINED VIEW `overdue` AS select id from loan;\n";
    let tables = system(&[("dump.sql", dump)]).tables;
    assert_eq!(Vec::from_iter(tables.iter().map(|it| &*it.name)), ["loan"]);
    let read =
        system(&[("dump.sql", dump), ("a.py", "db.execute('SELECT id FROM overdue')")]).tables;
    assert_eq!(Vec::from_iter(read.iter().map(|it| it.is_declared)), [true, false]);
}

#[test]
fn room_keeps_the_names_of_a_class_and_its_fields() {
    let entity = "@Entity\ndata class EggCount(@PrimaryKey val id: Int, val laidOn: String)\n";
    let found = system(&[("EggCount.kt", entity)]);
    let columns = Vec::from_iter(found.tables[0].columns.iter().map(|it| &*it.name));
    assert_eq!((&*found.tables[0].name, columns), ("EggCount", vec!["id", "laidOn"]));
}
