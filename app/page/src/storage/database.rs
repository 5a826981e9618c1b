//! One IndexedDB store of texts. Opening it creates it, so only a lasting shelf comes here.

use std::{cell::RefCell, rc::Rc};

use futures::future::try_join;
use idb::{
    Database, DatabaseEvent, Error, Factory, KeyRange, ObjectStoreParams, Query, TransactionMode,
};
use js_sys::Array;
use learntrace_workspace::Texts;
use wasm_bindgen::JsValue;

use crate::browser::{breathe, call, property};

const PUTS_AT_ONCE: usize = 400;
const NAME: &str = "learntrace";
const STORE: &str = "texts";

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

pub async fn is_available() -> bool {
    connection().await.is_ok()
}

/// Looks without making it.
pub async fn exists() -> bool {
    let listed = call::<Array>(&property(&js_sys::global(), "indexedDB"), "databases", &[]);
    listed.await.is_ok_and(|databases| databases.iter().any(|it| property(&it, "name") == NAME))
}

pub async fn read(prefix: &str) -> Option<Texts> {
    let read = async {
        let database = connection().await?;
        let store =
            database.transaction(&[STORE], TransactionMode::ReadOnly)?.object_store(STORE)?;
        let keys = store.get_all_keys(Some(range(prefix)?), None)?.into_future();
        try_join(keys, store.get_all(Some(range(prefix)?), None)?.into_future()).await
    };
    let (keys, texts) = read.await.inspect_err(|_| disconnect()).ok()?;
    let text = |value: &JsValue| value.as_string().unwrap_or_default();
    let texts: Texts = keys.iter().map(text).zip(texts.iter().map(text)).collect();
    breathe(texts.values().map(String::len).sum()).await;
    Some(texts)
}

/// Removes what lies under each of `prefixes` and writes `texts`: all of it, or none.
pub async fn write(prefixes: &[String], texts: &Texts) -> bool {
    let written = async {
        let transaction = connection().await?.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(STORE)?;
        for prefix in prefixes {
            store.delete(range(prefix)?)?;
        }
        for (count, (key, text)) in (1..).zip(texts) {
            let put = store.put(&text.into(), Some(&key.into()))?;
            // Waiting for one of its own requests frees the page and keeps the transaction open.
            if count % PUTS_AT_ONCE == 0 {
                put.await?;
            }
        }
        transaction.commit()?.await
    };
    written.await.inspect_err(|_| disconnect()).is_ok_and(|result| result.is_committed())
}

/// For a value that is no text.
pub async fn put(key: &str, value: &JsValue) {
    let written = async {
        let transaction = connection().await?.transaction(&[STORE], TransactionMode::ReadWrite)?;
        transaction.object_store(STORE)?.put(value, Some(&key.into()))?;
        transaction.commit()?.await
    };
    _ = written.await.inspect_err(|_| disconnect());
}

pub async fn get(key: &str) -> Option<JsValue> {
    let transaction =
        connection().await.ok()?.transaction(&[STORE], TransactionMode::ReadOnly).ok()?;
    transaction.object_store(STORE).ok()?.get(JsValue::from(key)).ok()?.await.ok()?
}

/// Where the browser denies the database, there is none to delete.
pub async fn delete() -> bool {
    disconnect();
    match Factory::new().and_then(|factory| factory.delete(NAME)) {
        Ok(request) => request.await.is_ok(),
        Err(_) => true,
    }
}

async fn connection() -> Result<Rc<Database>, Error> {
    if let Some(known) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(known);
    }
    let mut request = Factory::new()?.open(NAME, Some(1))?;
    request.on_upgrade_needed(|event| {
        _ = event.database().map(|it| it.create_object_store(STORE, ObjectStoreParams::new()))
    });
    let mut database = request.await?;
    if let Some(known) = CONNECTION.with_borrow(Clone::clone) {
        database.close();
        return Ok(known);
    }
    // An open connection would keep another tab from deleting or upgrading the database.
    database.on_version_change(|_| disconnect());
    database.forget_callbacks();
    Ok(CONNECTION.with_borrow_mut(|known| known.insert(Rc::new(database)).clone()))
}

/// The next use connects again, which also mends a connection that the browser has closed.
fn disconnect() {
    _ = CONNECTION.take().map(|database| database.close());
}

fn range(prefix: &str) -> Result<Query, Error> {
    KeyRange::bound(&prefix.into(), &format!("{prefix}\u{FFFF}").into(), None, None)
        .map(Query::from)
}
