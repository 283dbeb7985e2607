-- +goose Up

-- A source's words lie together, so that an import rewrites no page of another source's.
create table terms_by_source (
    term      text not null,
    source_id text not null,
    number    integer not null,
    primary key (source_id, term)
) without rowid;
insert into terms_by_source select term, source_id, number from indexed_terms order by source_id, term;
drop table indexed_terms;
alter table terms_by_source rename to indexed_terms;

-- The expression leaves each query one index. Given two, the planner may read all of a source's words.
create index indexed_terms_by_document on indexed_terms (source_id || '', number);
