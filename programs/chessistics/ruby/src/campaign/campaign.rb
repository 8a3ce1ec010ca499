# frozen_string_literal: true

require_relative 'mission'

module Chessistics
  # Missions that follow each other on one growing board. None can break what was built before it.
  class Campaign
    LENGTHS = (1..16)

    attr_reader :name, :missions

    def initialize(fields)
      @name = fields.text('name')
      width = fields.integer('initialWidth', Document::SIDES)
      height = fields.integer('initialHeight', Document::SIDES)
      entries = fields.objects('missions')
      fields.reject('missions') unless LENGTHS.cover?(entries.size)
      rehearsal = Game.new(0, Terrain.new(width, height))
      @missions = entries.map { |entry| rehearse(entry, rehearsal) }
    end

    private

    def rehearse(entry, game)
      mission = Mission.new(entry, game)
      game.start_mission(mission.patch, mission.stock)
      mission
    rescue Refusal => e
      raise Refusal, "mission #{game.mission + 1}: #{e.message}"
    end
  end
end
