# frozen_string_literal: true

require_relative '../document'

module Chessistics
  # One mission, read against a game in which those before it have started.
  class Mission
    MAX_DESCRIPTION = 200

    # The stock has a count, perhaps 0, for all that is unlocked once the mission has started.
    attr_reader :name, :description, :patch, :stock

    def initialize(fields, earlier)
      @name = fields.text('name')
      @description = fields.text('description', MAX_DESCRIPTION) if fields.key?('description')
      @patch = read_patch(fields, earlier.terrain)
      check_patch(earlier)
      @stock = read_stock(fields, read_unlocks(fields, earlier.stock.keys))
    end

    private

    def read_patch(fields, old)
      land = fields.object('terrainPatch')
      width = land.integer('newWidth', Document::SIDES)
      height = land.integer('newHeight', Document::SIDES)
      raise Refusal, 'the patch shrinks the board' if width < old.width || height < old.height

      Document.fill(Terrain.new(width, height), land, fields)
    end

    def check_patch(earlier)
      old = earlier.terrain
      patch.tiles.each do |at, tile|
        next if earlier.mission.zero? || !old.covers?(at)
        raise Refusal, "the patch blocks old terrain at #{at}" unless tile == :empty
        raise Refusal, "the patch removes the building at #{at}" if old[at].is_a?(Building)
      end
      Document.check_demand(patch)
    end

    def read_unlocks(fields, earlier)
      pieces = fields.list('unlockedPieces').map do |kind|
        Model.find(kind) || fields.reject('unlockedPieces')
      end
      levels = fields.objects('unlockedLevels').map { |entry| read_level(entry, earlier + pieces) }
      earlier | pieces | levels
    end

    def read_level(entry, unlocked)
      model = Document.model(entry)
      return model if unlocked.include?(model.at_level(1))

      raise Refusal, "a level of #{model.kind} is unlocked before the piece"
    end

    def read_stock(fields, unlocked)
      added = Document.stock(fields)
      locked = ((Model::ALL & added.keys) - unlocked).first
      raise Refusal, "the stock has #{locked}, which is not unlocked" if locked

      unlocked.to_h { |model| [model, added.fetch(model, 0)] }
    end
  end
end
