# frozen_string_literal: true

require_relative 'campaign/commands'

module Chessistics
  # The optional command sets of this build.
  FEATURES = [CampaignCommands].freeze
end
