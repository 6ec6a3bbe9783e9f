// Businesses, their categories and their reviews.
CREATE CONSTRAINT business_id IF NOT EXISTS FOR (business:Business) REQUIRE business.id IS UNIQUE;
CREATE CONSTRAINT category_id IF NOT EXISTS FOR (category:Category) REQUIRE category.id IS UNIQUE;
CREATE CONSTRAINT review_id IF NOT EXISTS FOR (review:Review) REQUIRE review.id IS UNIQUE;
