//! The teacher's requests. All that only they reach is a part of its own, which no student downloads.

use std::{pin::Pin, rc::Rc};

use learntrace_base::{Notice, Order};
use learntrace_protocol::{
    AnyTeach, Class, ClassCheck, ClassList, ClassRow, Download, Enrolled, Handout, Json, Place,
    ProjectRef, Seat, SeatRef, SheetOrder, Table,
};
use learntrace_words::Language;

use crate::{
    Engine, EngineCause,
    defence::Examinee,
    verify::{self, OpenClass},
};

/// A student's project is attached under this key while their oral is prepared.
const EXAMINED: u32 = u32::MAX;

pub(crate) type Answering<'a> = Pin<Box<dyn Future<Output = Result<Json, Notice>> + 'a>>;

pub(crate) fn teach(engine: &mut Engine, request: AnyTeach) -> Answering<'_> {
    Box::pin(async move {
        Ok(match request {
            AnyTeach::List(class, roster, reply) => {
                reply.with(engine.list_class(&class, &roster).await?)
            }
            AnyTeach::Check(class, seat, reply) => {
                reply.with(engine.class(&class).await?.check(&seat).await?)
            }
            AnyTeach::Read(class, seat, reply) => {
                reply.with(engine.class(&class).await?.read(&seat).await?)
            }
            AnyTeach::Evidence(class, seat, citation, said, reply) => {
                reply.with(engine.class(&class).await?.evidence(&seat, &citation, &said).await?)
            }
            AnyTeach::Oral(class, seat, minutes, language, reply) => {
                reply.with(engine.oral(&class, &seat, minutes, language).await?)
            }
            AnyTeach::Pack(orals, language, reply) => {
                reply.with(engine.oral_pack(&orals, language))
            }
            AnyTeach::Tabulate(table, is_excel, language, reply) => {
                engine.load_part(crate::parts::OFFICE.name).await;
                reply.with(verify::table(&table, is_excel, engine.voices.of(language)))
            }
            AnyTeach::Recognise(file, reply) => {
                let source = engine.attachments.get(file.attachment)?;
                reply.with(
                    verify::read_hand_in(&*source, &file.path, &engine.voices).await.map(drop)?,
                )
            }
            AnyTeach::Sheet(order, language, reply) => {
                reply.with(engine.sheet(&order, language).await?)
            }
        })
    })
}

impl Engine {
    pub async fn verify(
        &mut self,
        record: &Place,
        project: &ProjectRef,
    ) -> Result<ClassCheck, Notice> {
        let project = self.project(project).await?;
        let source = self.attachments.get(record.attachment)?;
        verify::check_record(&*source, &record.path, &project, &self.reporter, &self.voices).await
    }

    /// Reads the download afresh, and checks every hand-in in it.
    pub async fn check_class(&mut self, download: &ProjectRef) -> Result<ClassCheck, Notice> {
        self.class = None;
        let class =
            self.class(&Class { download: Some(download.clone()), records: Vec::new() }).await?;
        Ok(class.check_all(&self.voices).await)
    }

    pub async fn list_class(
        &mut self,
        class: &Class,
        roster: &[Enrolled],
    ) -> Result<ClassList, Notice> {
        Ok(self.class(class).await?.list(roster, &self.voices))
    }

    /// The seats of a list, each with its check.
    pub fn class_table(list: ClassList, check: &ClassCheck) -> Table {
        let teams = Seat::teams(&list.seats);
        let checks = learntrace_base::map_of(check.records.iter().map(|it| (&it.file, it)));
        let row = |seat: Seat| ClassRow {
            check: seat.file.as_ref().and_then(|it| checks.get(it).copied().cloned()),
            teammates: seat.teammates(&teams),
            is_read: false,
            note: String::new(),
            seat,
        };
        let mut rows = Vec::from_iter(list.seats.into_iter().map(row));
        rows.order_by_key(|it| it.check.is_none());
        Table { rows, ..Table::default() }
    }

    /// Where the project cannot be read, the page still has the student's claims, and says why it has no more.
    pub async fn oral(
        &mut self,
        class: &Class,
        seat: &SeatRef,
        minutes: u32,
        language: Language,
    ) -> Result<Handout, Notice> {
        let class = self.class(class).await?;
        let record = seat.file.as_ref().map(|_| class.record(seat)).transpose()?;
        let project = class.project(seat).map(|source| {
            self.attach(EXAMINED, source.clone());
            ProjectRef {
                attachment: EXAMINED,
                name: learntrace_base::file_name(seat.project.as_deref().unwrap_or_default())
                    .to_owned(),
                is_zip: false,
                repository: String::new(),
                encoding: record.and_then(|it| it.encoding()).or(class.options.encoding),
                zone: class.options.zone,
                ignore: None,
            }
        });
        let examined = match project {
            Some(project) => {
                let order = SheetOrder {
                    project,
                    record: None,
                    authors: Vec::new(),
                    count: 0,
                    minutes: Some(minutes),
                };
                self.examine(&order, record).await
            }
            None => Err(Notice::general(EngineCause::OralWithoutProject)),
        };
        let differing = match record {
            Some(_) => class.check(seat).await?.differing(),
            None => Vec::new(),
        };
        let examinee =
            Examinee { student: &seat.student, record, differing, examined: examined.as_ref() };
        Ok(examinee.oral(minutes, self.voices.of(language)))
    }

    pub fn oral_pack(&self, orals: &[Handout], language: Language) -> Download {
        crate::export::pack_file(orals, self.voices.of(language))
    }

    async fn class(&mut self, class: &Class) -> Result<Rc<OpenClass>, Notice> {
        if let Some((_, open)) = self.class.as_ref().filter(|it| it.0 == *class) {
            return Ok(open.clone());
        }
        self.class = None;
        let open =
            Rc::new(OpenClass::open(class, &self.attachments, &self.reporter, &self.voices).await?);
        self.class = Some((class.clone(), open.clone()));
        Ok(open)
    }
}
