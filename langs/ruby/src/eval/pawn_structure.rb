# frozen_string_literal: true

require_relative 'score'
require_relative 'tables'

module Chess
  module Eval
    # Strong and weak pawns.
    module PawnStructure
      DOUBLED = -20
      ISOLATED = -15
      BACKWARD = -10
      CONNECTED = 5

      # Penalises each pawn but the foremost on a file.
      def doubled(side)
        Score.flat(DOUBLED * side.pawns.count { |pawn| side.pawn_ahead?(side.own_pawns, pawn) })
      end

      def isolated(side)
        Score.flat(ISOLATED * side.pawns.count { |pawn| side.own_neighbours[pawn.file].zero? })
      end

      def passed(side)
        by_rank(Tables::PASSED_BY_RANK, side.pawns.reject { |pawn| stoppable?(side, pawn) })
      end

      def chain(side)
        by_rank(Tables::CHAIN_BY_RANK, side.pawns.select { |pawn| side.pawn_defends?(pawn) })
      end

      def backward(side)
        count = side.pawns.count { |pawn| next_square_attacked?(side, pawn) && lags?(side, pawn) }
        Score.flat(BACKWARD * count)
      end

      def connected(side)
        count = side.pawns.count { |pawn| side.own_neighbours[pawn.file][pawn.rank] == 1 }
        Score.flat(CONNECTED * count)
      end

      private

      def by_rank(table, pawns) = Score.flat(pawns.sum { |pawn| table[pawn.rank] })

      # Tells whether a pawn can block it or take it on its way.
      def stoppable?(side, pawn)
        side.pawn_ahead?(side.enemy_neighbours, pawn) ||
          side.pawn_ahead?(side.enemy_pawns, pawn) ||
          side.pawn_ahead?(side.own_pawns, pawn)
      end

      # Tells whether it has neighbours, and all of them are ahead.
      def lags?(side, pawn)
        neighbours = side.own_neighbours[pawn.file]
        neighbours.positive? && neighbours.nobits?((2 << pawn.rank) - 1)
      end

      def next_square_attacked?(side, pawn) = side.enemy_neighbours[pawn.file][pawn.rank + 2] == 1
    end
  end
end
