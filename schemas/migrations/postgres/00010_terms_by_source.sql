-- +goose Up

-- A source's words lie together, so that an import rewrites no page of another source's.
alter table indexed_terms drop constraint indexed_terms_pkey, add primary key (source_id, term);

-- The expression leaves each query one index. Given two, the planner may read all of a source's words.
drop index indexed_terms_by_document;
create index indexed_terms_by_document on indexed_terms ((source_id || ''), number);
