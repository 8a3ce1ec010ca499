# frozen_string_literal: true

module Chess
  # The optional features of this build.
  FEATURES = [].freeze # steep:ignore UnannotatedEmptyCollection
end
