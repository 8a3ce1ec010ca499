# frozen_string_literal: true

require_relative 'document'

module Chessistics
  # One board, one stock, and one mission.
  class Level
    attr_reader :name, :terrain, :stock

    def initialize(fields)
      @name = fields.text('name')
      width = fields.integer('width', Document::SIDES)
      height = fields.integer('height', Document::SIDES)
      @terrain = Document.fill(Terrain.new(width, height), fields, fields)
      @stock = Document.stock(fields)
      Document.check_demand(terrain)
    end
  end
end
