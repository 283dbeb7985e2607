-- +goose Up

-- The bytes of a batch's largest document, so that processing need not measure each. It is null in an older batch.
alter table content_batches add column largest integer;
