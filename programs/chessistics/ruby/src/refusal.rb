# frozen_string_literal: true

module Chessistics
  # Why a command changed nothing.
  class Refusal < StandardError; end
end
