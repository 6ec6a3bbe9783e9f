// Web pages, and the summaries of the intent analysis.
CREATE CONSTRAINT page_id IF NOT EXISTS FOR (page:Page) REQUIRE page.id IS UNIQUE;
CREATE INDEX page_address IF NOT EXISTS FOR (page:Page) ON (page.sourceId);
CREATE CONSTRAINT intent_band_id IF NOT EXISTS FOR (band:IntentBand) REQUIRE band.id IS UNIQUE;
