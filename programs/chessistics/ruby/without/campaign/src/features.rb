# frozen_string_literal: true

module Chessistics
  # The optional command sets of this build.
  FEATURES = [].freeze # steep:ignore UnannotatedEmptyCollection
end
