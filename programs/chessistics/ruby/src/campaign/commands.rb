# frozen_string_literal: true

require_relative '../commands'
require_relative 'campaign'

module Chessistics
  # The commands that load a campaign and go through it.
  class CampaignCommands < CommandSet
    def usages = ['campaign SOURCE', 'advance']

    def campaign(source)
      campaign = Campaign.new(Fields.load(source))
      @missions = campaign.missions
      @session.restart(@missions.size)
      ["loaded #{campaign.name}", *start_next_mission]
    end

    def advance
      raise Refusal, 'no mission is left' if game.mission == game.missions
      raise Refusal, 'the mission is not complete' unless game.mission_complete?

      game.paused = false
      start_next_mission
    end

    private

    def start_next_mission
      mission = @missions.fetch(game.mission)
      lines = title(mission) + [expansion(mission.patch)] + unlocks(mission.stock)
      game.start_mission(mission.patch, mission.stock)
      with_status(lines)
    end

    def title(mission)
      lines = ["mission_started #{game.mission + 1} #{mission.name}"]
      mission.description ? lines << "story #{mission.description}" : lines
    end

    def expansion(patch)
      "terrain_expanded #{patch.width} #{patch.height} new_cells=#{patch.area - game.terrain.area}"
    end

    def unlocks(stock)
      ((Model::ALL & stock.keys) - game.stock.keys).map { |model| "unlocked #{model}" }
    end
  end
end
