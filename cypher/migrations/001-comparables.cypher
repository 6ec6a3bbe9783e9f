// Search queries, the entities that they name, and the aspects that queries and reviews share.
CREATE CONSTRAINT query_id IF NOT EXISTS FOR (query:Query) REQUIRE query.id IS UNIQUE;
CREATE CONSTRAINT entity_id IF NOT EXISTS FOR (entity:Entity) REQUIRE entity.id IS UNIQUE;
CREATE CONSTRAINT aspect_id IF NOT EXISTS FOR (aspect:Aspect) REQUIRE aspect.id IS UNIQUE;
CREATE INDEX entity_name_key IF NOT EXISTS FOR (name:EntityName) ON (name.key);
CREATE FULLTEXT INDEX entity_names IF NOT EXISTS FOR (named:Entity|EntityName) ON EACH [named.key]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
CREATE FULLTEXT INDEX query_words IF NOT EXISTS FOR (query:Query) ON EACH [query.key]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'whitespace'}};
