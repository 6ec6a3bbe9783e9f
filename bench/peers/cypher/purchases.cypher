// Nodes first, each once and on all cores. Relationships in concurrent transactions would deadlock on shared nodes.
LOAD CSV WITH HEADERS FROM $file AS row
WITH DISTINCT row.user AS sourceId
CALL (sourceId) {
  MERGE (user:User {id: 'User:' + $source + ':' + sourceId})
  ON CREATE SET user.source = $source, user.sourceId = sourceId
} IN CONCURRENT TRANSACTIONS OF 5000 ROWS;

LOAD CSV WITH HEADERS FROM $file AS row
WITH DISTINCT row.product AS sourceId
CALL (sourceId) {
  MERGE (product:Product {id: 'Product:' + $source + ':' + sourceId})
  ON CREATE SET product.source = $source, product.sourceId = sourceId
} IN CONCURRENT TRANSACTIONS OF 5000 ROWS;

LOAD CSV WITH HEADERS FROM $file AS row
CALL (row) {
  MATCH (user:User {id: 'User:' + $source + ':' + row.user})
  MATCH (product:Product {id: 'Product:' + $source + ':' + row.product})
  MERGE (user)-[:BOUGHT]->(product)
} IN TRANSACTIONS OF 20000 ROWS
