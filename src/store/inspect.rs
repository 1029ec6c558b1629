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

/// The tables that say something about a person, by the schema alone: those with a column for an
/// account or a player, those that hang off one of them, and the terminal's accounts.
pub async fn personal_tables(store: &Store) -> Vec<String> {
    let query = sqlx::query_scalar(
        "WITH RECURSIVE personal (name) AS (
             SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
                 AND (c.name LIKE '%user%' OR c.name LIKE '%player%' OR c.name LIKE '%email%')
             UNION SELECT t.name FROM sqlite_schema t, pragma_foreign_key_list(t.name) k, personal
                 WHERE t.type = 'table' AND k.\"table\" = personal.name)
         SELECT name FROM personal ORDER BY name",
    );
    query.fetch_all(&mut *store.read().await.unwrap()).await.unwrap()
}
