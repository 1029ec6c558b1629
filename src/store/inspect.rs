//! Raw access for tests, which set scenes and look for traces.

use sqlx::AssertSqlSafe;

use super::Store;

pub async fn execute(store: &Store, statements: &str) {
    let mut change = store.write().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut *change).await.unwrap();
    change.commit().await.unwrap();
}

pub async fn number(store: &Store, query: &str) -> i64 {
    let mut conn = store.read().await.unwrap();
    sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&mut *conn).await.unwrap()
}

/// Every row of every table, a line each, behind its table's name.
pub async fn dump(store: &Store) -> String {
    let mut conn = store.read().await.unwrap();
    let selects: Vec<String> = sqlx::query_scalar(
        r#"SELECT 'SELECT ''' || t.name || ': '' || '
                  || group_concat('quote("' || c.name || '")', ' || '', '' || ') || ' FROM ' || t.name
           FROM sqlite_schema t, pragma_table_info(t.name) c
           WHERE t.type = 'table' AND t.name <> '_sqlx_migrations' GROUP BY t.name"#,
    )
    .fetch_all(&mut *conn)
    .await
    .unwrap();
    let all = sqlx::query_scalar::<_, String>(AssertSqlSafe(selects.join(" UNION ALL ")));
    all.fetch_all(&mut *conn).await.unwrap().join("\n")
}
